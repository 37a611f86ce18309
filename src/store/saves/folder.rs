//! Saves that are kept as files in a folder.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Mutex,
};

use super::storage::Storage;
use crate::store::{
    read::read_file,
    write::{KeptAside, Lock, Scratch},
};

#[derive(Debug)]
pub(super) struct Folder {
    path: PathBuf,
    /// The folders in it whose stale scratch files have been removed. Looking for those at every
    /// save would make each slower than the last.
    swept: Mutex<Vec<PathBuf>>,
}

impl Folder {
    pub fn new(path: PathBuf) -> Self {
        Self {
            path,
            swept: Mutex::default(),
        }
    }

    fn sweep_once(&self, folder: &Path) {
        let mut swept = self.swept.lock().expect("sweeping does not panic");
        if !swept.iter().any(|done| done == folder) {
            Scratch::clear_stale(folder);
            swept.push(folder.into());
        }
    }
}

impl Storage for Folder {
    fn path_of(&self, name: &str) -> PathBuf {
        let mut path = self.path.clone();
        path.extend(name.split_terminator('/'));
        path
    }

    fn has(&self, name: &str) -> bool {
        let about = fs::symlink_metadata(self.path_of(name));
        !about.is_err_and(|error| error.kind() == io::ErrorKind::NotFound)
    }

    fn read(&self, name: &str) -> io::Result<Vec<u8>> {
        read_file(&self.path_of(name))
    }

    fn names_in(&self, folder: &str) -> Vec<String> {
        let Ok(entries) = fs::read_dir(self.path_of(folder)) else {
            return Vec::new();
        };
        let mut entries: Vec<fs::DirEntry> = entries.flatten().collect();
        entries
            .sort_by_cached_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
        entries
            .iter()
            .filter_map(|entry| entry.file_name().into_string().ok())
            .collect()
    }

    fn write(
        &self,
        name: &str,
        text: &str,
        keep_old: Option<&'static str>,
    ) -> io::Result<Option<KeptAside>> {
        let path = self.path_of(name);
        self.sweep_once(make_folder_for(&path)?);
        // A save may be a link to a file that is kept elsewhere.
        let real = path.canonicalize().unwrap_or(path);
        let scratch = Scratch::holding(text.as_bytes(), &real)?;
        let kept_aside = match keep_old {
            Some(what) => Some(KeptAside::keep(&real, what)?),
            None => None,
        };
        scratch.replace_target()?;
        Ok(kept_aside)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path_of(name))
    }

    fn lock(&self, name: Option<&str>) -> Lock {
        Lock::wait_for(match name {
            Some(name) => open_lock(&self.path_of(name)),
            None => File::open(&self.path),
        })
    }

    fn try_lock(&self, name: &str) -> Lock {
        Lock::try_for(open_lock(&self.path_of(name)))
    }
}

fn open_lock(path: &Path) -> io::Result<File> {
    make_folder_for(path)?;
    File::create(path)
}

/// Makes the folder that `file` is to lie in, and returns it.
fn make_folder_for(file: &Path) -> io::Result<&Path> {
    let folder = file.parent().expect("a save's path ends in its name");
    fs::create_dir_all(folder)?;
    Ok(folder)
}
