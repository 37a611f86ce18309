//! How a command can end, and the exit status of each way.

use std::{io, path::Path};

use crate::{
    game::ScriptError,
    generate::GenerateError,
    map::Refusal,
    platform::WindowError,
    store::{StoreError, reason},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Yes = 0,
    No = 1,
    Failed = 2,
    /// What a shell reports after Ctrl-C.
    Interrupted = 130,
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
    Window(WindowError),
    #[error("cannot write to stdout: {}", reason(.0))]
    Stdout(#[from] io::Error),
}

impl Failure {
    pub fn refused(path: &Path, refusal: &Refusal) -> Self {
        StoreError::at(path, refusal.headline().place(), refusal.headline()).into()
    }

    pub fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Stdout(error) if error.kind() == io::ErrorKind::BrokenPipe)
    }
}

impl From<WindowError> for Failure {
    fn from(error: WindowError) -> Self {
        match error {
            WindowError::Stdout(error) => Self::Stdout(error),
            _ => Self::Window(error),
        }
    }
}
