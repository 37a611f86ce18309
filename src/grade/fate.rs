//! What has become of a run, and how that is said.

use super::output::Output;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Fate {
    /// It is running, with a window.
    Open,
    Exited(i32),
    /// This and `Hung` hold words that can follow "it".
    Crashed(String),
    Hung(String),
}

impl Fate {
    /// A sentence's worth on what the program did, and what it printed meanwhile.
    pub fn describe(&self, output: &Output) -> String {
        let printed = output.quoted();
        let is_silent = output.lines().is_empty();
        match self {
            Self::Open if is_silent => "it opened its window and kept running".into(),
            Self::Open => format!("it printed {printed}, opened its window and kept running"),
            Self::Exited(status) => format!("it printed {printed} and ended with status {status}"),
            Self::Crashed(deed) | Self::Hung(deed) if is_silent => format!("it {deed}"),
            Self::Crashed(deed) | Self::Hung(deed) => format!("it printed {printed}, and {deed}"),
        }
    }
}
