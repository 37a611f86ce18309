//! How a command can end, and the exit status of each way.

use std::{io, path::Path};

use super::argument::names_a_code;
use crate::{
    game::ScriptError,
    generate::GenerateError,
    host::HostError,
    map::{Fault, Refusal},
    share::ShareError,
    store::{StoreError, reason},
};

/// What a command that needs a map's file says of a shared level.
pub(super) const CODE_IS_NO_FILE: &str = "this is a shared level, not a file: so_long play CODE \
                                          plays it, and so_long share CODE -o MAP.ber saves its map";

const FOLDER_IS_NO_MAP: &str = "this is a folder, not a .ber file: name one map in it, or give it \
                                to so_long play or so_long check";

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
    /// The failure for a map that is refused: its headline fault, or what was given in its place.
    pub fn refused(path: &Path, refusal: &Refusal) -> Self {
        if *refusal.headline() == Fault::BadExtension {
            if path.is_dir() {
                return StoreError::new(path, FOLDER_IS_NO_MAP).into();
            }
            if names_a_code(path) {
                return Self::Usage(CODE_IS_NO_FILE.into());
            }
        }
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
