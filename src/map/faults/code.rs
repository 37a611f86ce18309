//! The kinds of fault, and their public names.

/// The public name of a kind of fault. The order decides which fault is the headline.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Code {
    BadExtension,
    Unreadable,
    TooLarge,
    Empty,
    BadCharacter,
    BlankLine,
    NotRectangular,
    OpenWall,
    NoPlayer,
    ExtraPlayer,
    NoExit,
    ExtraExit,
    NoCoin,
    NoPlate,
    CoinUnreachable,
    ExitUnreachable,
    CoinBehindExit,
    Unwinnable,
    BadPack,
}

impl Code {
    /// Every code with its name, in the order of the variants.
    pub const ALL: [(Self, &'static str); 19] = [
        (Self::BadExtension, "bad-extension"),
        (Self::Unreadable, "unreadable"),
        (Self::TooLarge, "too-large"),
        (Self::Empty, "empty"),
        (Self::BadCharacter, "bad-character"),
        (Self::BlankLine, "blank-line"),
        (Self::NotRectangular, "not-rectangular"),
        (Self::OpenWall, "open-wall"),
        (Self::NoPlayer, "no-player"),
        (Self::ExtraPlayer, "extra-player"),
        (Self::NoExit, "no-exit"),
        (Self::ExtraExit, "extra-exit"),
        (Self::NoCoin, "no-coin"),
        (Self::NoPlate, "no-plate"),
        (Self::CoinUnreachable, "coin-unreachable"),
        (Self::ExitUnreachable, "exit-unreachable"),
        (Self::CoinBehindExit, "coin-behind-exit"),
        (Self::Unwinnable, "unwinnable"),
        (Self::BadPack, "bad-pack"),
    ];

    pub const fn name(self) -> &'static str {
        Self::ALL[self as usize].1
    }
}
