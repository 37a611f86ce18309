//! Writing a file whole or not at all, and never over a map.

use std::{
    fs,
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
};

use tempfile::{NamedTempFile, TempPath};

use super::{StoreError, read::read_file};
use crate::{
    game::{Replay, Script},
    map::{self, Map, Rules},
};

/// A path that has been found fit to write to.
#[derive(Clone, Debug)]
pub struct Destination {
    given: PathBuf,
    /// With links followed, so that a link stays a link.
    real: PathBuf,
}

impl Destination {
    /// For anything but a map. Fails now, before any work is done, if writing would fail.
    pub fn new(path: &Path) -> Result<Self, StoreError> {
        match Self::for_map(path)? {
            this if this.is_named_as_map() => Err(StoreError::at(
                path,
                None,
                "only a map's name may end in .ber: choose another",
            )),
            this => Ok(this),
        }
    }

    pub fn for_map(path: &Path) -> Result<Self, StoreError> {
        let this = Self {
            given: path.into(),
            real: fs::canonicalize(path).unwrap_or_else(|_| path.into()),
        };
        let refuse = |why| Err(StoreError::at(path, None, why));
        match fs::metadata(path) {
            _ if path.as_os_str() == "-" => return refuse("cannot write here: give a file's name"),
            Ok(about) if !about.is_file() => {
                return refuse("cannot write here: it is not a regular file");
            }
            Ok(_) if this.is_named_as_map() || holds_map(path) => {
                return refuse(
                    "this is a map, and so_long never overwrites one: choose another name",
                );
            }
            Ok(about) if about.permissions().readonly() => {
                return refuse("cannot write: the file is read-only");
            }
            _ => {}
        }
        this.scratch().map_err(|error| this.failure(&error))?;
        Ok(this)
    }

    pub fn write(&self, bytes: &[u8]) -> Result<(), StoreError> {
        let write = || {
            let mut scratch = self.scratch()?;
            scratch.as_file_mut().write_all(bytes)?;
            scratch.as_file().sync_all()?;
            // A map that has appeared meanwhile is safe too.
            if self.is_named_as_map() {
                scratch.persist_noclobber(&self.real)
            } else {
                scratch.persist(&self.real)
            }?;
            Ok(())
        };
        write().map_err(|error| self.failure(&error))
    }

    pub fn write_replay(&self, map: &Map, keys: Script) -> Result<(), StoreError> {
        self.write(Replay::new(map, keys).to_string().as_bytes())
    }

    fn is_named_as_map(&self) -> bool {
        [&self.given, &self.real]
            .iter()
            .filter_map(|path| path.extension())
            .any(|extension| extension.eq_ignore_ascii_case("ber"))
    }

    /// A hidden file beside the real one, as a rename is atomic only within one file system.
    fn scratch(&self) -> io::Result<NamedTempFile> {
        let folder = self
            .real
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        // Made here, as tempfile's own are private to the user, and its names leave valgrind a lost block.
        let path = folder.join(format!(".so_long-{:016x}", RandomState::new().hash_one(())));
        let scratch =
            NamedTempFile::from_parts(fs::File::create_new(&path)?, TempPath::try_from_path(path)?);
        if let Ok(old) = fs::metadata(&self.real) {
            scratch.as_file().set_permissions(old.permissions())?;
        }
        Ok(scratch)
    }

    fn failure(&self, error: &io::Error) -> StoreError {
        StoreError::io(&self.given, "cannot write", error)
    }
}

fn holds_map(path: &Path) -> bool {
    read_file(path).is_ok_and(|bytes| {
        Map::parse(&map::decode(&bytes), Rules::BONUS)
            .err()
            .is_none_or(|refusal| refusal.grid().is_some())
    })
}
