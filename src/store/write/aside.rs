//! Keeping a file under a numbered name, so that another can take its place.

use std::{
    fmt, fs, io,
    path::{Path, PathBuf},
};

/// A file that was given a new name. It prints as the line that tells the user.
#[derive(Debug)]
pub struct KeptAside {
    old_name: PathBuf,
    new_name: PathBuf,
    what: &'static str,
}

impl KeptAside {
    /// Gives `path` the first free name of `run.1.replay`, `run.2.replay` and so on. The caller
    /// must then replace `path`, which may still be there. `what` is such as "the earlier win".
    pub(in crate::store) fn keep(path: &Path, what: &'static str) -> io::Result<Self> {
        Self::keep_with(path, what, |new_name| add_name(path, new_name))
    }

    /// The same for any storage. `add_name` must fail with `AlreadyExists` if a name is taken.
    pub fn keep_with(
        path: &Path,
        what: &'static str,
        add_name: impl Fn(&Path) -> io::Result<()>,
    ) -> io::Result<Self> {
        let mut number = 1;
        loop {
            let new_name = numbered(path, number);
            match add_name(&new_name) {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => number += 1,
                Err(error) => return Err(error),
                Ok(()) => {
                    return Ok(Self {
                        old_name: path.into(),
                        new_name,
                        what,
                    });
                }
            }
        }
    }

    /// The new name, without its folder.
    pub(super) fn new_file_name(&self) -> String {
        let name = self.new_name.file_name().unwrap_or_default();
        name.to_string_lossy().into()
    }
}

impl fmt::Display for KeptAside {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}: {} is kept as {}",
            self.old_name.display(),
            self.what,
            self.new_name.display()
        )
    }
}

/// `path` with `number` before its extension.
fn numbered(path: &Path, number: u64) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!(".{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}

/// Makes a file appear under `new_name`, which must be free. A hard link does that best: it never
/// replaces anything, and leaves the old name in place until its replacement is ready.
fn add_name(path: &Path, new_name: &Path) -> io::Result<()> {
    if fs::hard_link(path, new_name).is_ok() {
        return Ok(());
    }
    if new_name.symlink_metadata().is_ok() {
        return Err(io::ErrorKind::AlreadyExists.into());
    }
    // Some file systems, such as FAT, have no hard links.
    fs::rename(path, new_name)
}
