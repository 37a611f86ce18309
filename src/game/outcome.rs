//! How a game has ended, if it has.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    Unfinished,
    Won,
    Caught,
}

impl Outcome {
    /// The word that `verify` prints.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Unfinished => "unfinished",
            Self::Won => "won",
            Self::Caught => "caught",
        }
    }
}
