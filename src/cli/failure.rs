//! How a command can end, and the exit status of each way.

use std::{io, path::Path};

use crate::{
    game::ScriptError,
    generate::GenerateError,
    host::HostError,
    map::Refusal,
    share::ShareError,
    store::{StoreError, reason},
};

/// A command's exit status. Of several results, the greatest is the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Yes = 0,
    No = 1,
    Failed = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
}

impl Status {
    /// The status for the answer to a question.
    pub fn of(is_yes: bool) -> Self {
        if is_yes { Self::Yes } else { Self::No }
    }
}

/// Why the job could not be done. The message is one line, but may hold a user's raw text.
#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("{0}")]
    Usage(String),
    #[error(transparent)]
    File(#[from] StoreError),
    #[error("--keys:{0}")]
    Script(#[from] ScriptError),
    #[error(transparent)]
    Generate(#[from] GenerateError),
    #[error(transparent)]
    Share(#[from] ShareError),
    #[error(transparent)]
    Host(#[from] HostError),
    #[error("cannot write to stdout: {}", reason(.0))]
    Stdout(#[from] io::Error),
}

impl Failure {
    /// The failure for a map that is refused: its headline fault.
    pub fn refused(path: &Path, refusal: &Refusal) -> Self {
        StoreError::at(path, refusal.headline().place(), refusal.headline()).into()
    }

    /// Whether stdout's reader went away, as `head` does. That is no cause for a message.
    pub fn is_closed_pipe(&self) -> bool {
        match self {
            Self::Stdout(error) => error.kind() == io::ErrorKind::BrokenPipe,
            Self::Host(error) => matches!(error, HostError::ClosedPipe),
            _ => false,
        }
    }
}
