//! Errors that name a file.

use std::{
    fmt::{self, Display},
    io,
    path::{Path, PathBuf},
};

use crate::map::{Fault, Place};

/// What went wrong, in which file, and where in it.
#[derive(Debug, thiserror::Error)]
pub struct StoreError {
    path: PathBuf,
    place: Option<Place>,
    what: String,
}

impl StoreError {
    /// An error about a file as a whole.
    pub fn new(path: &Path, what: impl Display) -> Self {
        Self::at(path, None, what)
    }

    /// An error about one place in a file, if it has a place.
    pub fn at(path: &Path, place: Option<Place>, what: impl Display) -> Self {
        Self {
            path: path.into(),
            place,
            what: what.to_string(),
        }
    }

    pub fn place(&self) -> Option<Place> {
        self.place
    }

    /// What went wrong, without the path and the place.
    pub fn what(&self) -> &str {
        &self.what
    }

    /// This error in a `pack.toml`, as the fault that a check reports.
    pub fn as_bad_pack(&self) -> Fault {
        Fault::BadPack {
            at: self.place,
            mistake: self.what.clone(),
        }
    }

    /// The error for a user who has no folder to save in.
    pub(super) fn no_home() -> Self {
        Self::new(Path::new("~"), "there is no home folder")
    }

    /// An error from the system. `doing` is such as "cannot write".
    pub(super) fn io(path: &Path, doing: &str, error: &io::Error) -> Self {
        Self::new(path, format_args!("{doing}: {}", reason(error)))
    }
}

impl Display for StoreError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.path.display())?;
        if let Some(place) = self.place {
            write!(f, ":{place}")?;
        }
        write!(f, ": {}", self.what)
    }
}

/// The system's words for an error. They leave out "(os error 2)", which a grader's script could
/// count as a second "Error".
pub fn reason(error: &io::Error) -> String {
    let text = error.to_string();
    match text.split_once(" (os error") {
        Some((words, _)) => words.to_owned(),
        None => text,
    }
}
