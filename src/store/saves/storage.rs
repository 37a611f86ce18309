//! Where saves are kept. The formats know only this, so a folder and a browser hold the same texts.

use std::{fmt::Debug, io, path::PathBuf};

use crate::store::write::{KeptAside, Lock};

/// Texts under names such as `settings.json` and `daily/2027-01-04.json`.
pub trait Storage: Debug + Send + Sync {
    /// What to call a name's place in a message.
    fn path_of(&self, name: &str) -> PathBuf;

    /// Whether anything may be under this name, even something that cannot be read.
    fn has(&self, name: &str) -> bool;

    /// What is under a name. The error for nothing at all is of the kind `NotFound`.
    fn read(&self, name: &str) -> io::Result<Vec<u8>>;

    /// The names in `folder`, without that first part, and with the one written last at the end.
    fn names_in(&self, folder: &str) -> Vec<String>;

    /// Puts `text` under a name, whole or not at all. If `keep_old` says what is there now, such
    /// as "the damaged best", that is first given a numbered name.
    fn write(
        &self,
        name: &str,
        text: &str,
        keep_old: Option<&'static str>,
    ) -> io::Result<Option<KeptAside>>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Waits a short while for a turn among the games that share these saves. The turn is taken
    /// on the file of this name, or else on the whole storage.
    fn lock(&self, _name: Option<&str>) -> Lock {
        Lock::Unavailable
    }

    /// Takes the turn on the file of this name if it is free, without waiting.
    fn try_lock(&self, _name: &str) -> Lock {
        Lock::Unavailable
    }
}
