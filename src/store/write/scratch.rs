//! The hidden file that is written first, and then renamed to the real one in a single step.

use std::{
    fs::{self, DirEntry, File},
    hash::{BuildHasher, RandomState},
    io::{self, Write},
    path::{Path, PathBuf},
    time::Duration,
};

use tempfile::{NamedTempFile, TempPath};

/// A scratch file's name is this and then sixteen hex digits.
const PREFIX: &str = ".so_long-";
const NAME_DIGITS: usize = 16;
/// No save takes this long, even by the clock of another machine that shares the folder.
const STALE_AFTER: Duration = Duration::from_secs(10 * 60);

/// New content for a file, safe on disk but not yet in its place. Dropping it removes it.
pub struct Scratch {
    file: NamedTempFile,
    target: PathBuf,
}

impl Scratch {
    /// An empty scratch file. It lies beside `target`, as a rename cannot leave its file system.
    pub fn beside(target: &Path) -> io::Result<Self> {
        // The file is made here because tempfile's own are private to the user, and its random
        // names leave valgrind a lost block.
        let random = RandomState::new().hash_one(());
        let path = folder_of(target).join(format!("{PREFIX}{random:0NAME_DIGITS$x}"));
        let opened = File::create_new(&path)?;
        let file = NamedTempFile::from_parts(opened, TempPath::try_from_path(path)?);
        if let Ok(old) = fs::metadata(target)
            && old.is_file()
        {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self {
            file,
            target: target.into(),
        })
    }

    /// A scratch file for `target` that holds `bytes`, and has reached the disk.
    pub fn holding(bytes: &[u8], target: &Path) -> io::Result<Self> {
        let mut scratch = Self::beside(target)?;
        scratch.file.as_file_mut().write_all(bytes)?;
        scratch.file.as_file().sync_all()?;
        Ok(scratch)
    }

    /// Takes the target's place, whatever is there.
    pub fn replace_target(self) -> io::Result<()> {
        self.file.persist(&self.target)?;
        Ok(())
    }

    /// Takes the target's place, and fails if a file is there.
    pub fn create_target(self) -> io::Result<()> {
        self.file.persist_noclobber(&self.target)?;
        Ok(())
    }

    /// Removes the scratch files that were left in `folder` by programs killed during a save.
    pub fn clear_stale(folder: &Path) {
        let Ok(entries) = fs::read_dir(folder) else {
            return;
        };
        for entry in entries.flatten() {
            if has_scratch_name(&entry) && age(&entry).is_some_and(|age| age > STALE_AFTER) {
                // One that cannot be removed does no harm.
                _ = fs::remove_file(entry.path());
            }
        }
    }
}

/// The folder that a file lies in, also when its path does not spell one.
pub(super) fn folder_of(file: &Path) -> &Path {
    match file.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

fn has_scratch_name(entry: &DirEntry) -> bool {
    let name = entry.file_name();
    match name.as_encoded_bytes().strip_prefix(PREFIX.as_bytes()) {
        Some(digits) => digits.len() == NAME_DIGITS && digits.iter().all(u8::is_ascii_hexdigit),
        None => false,
    }
}

fn age(entry: &DirEntry) -> Option<Duration> {
    entry.metadata().ok()?.modified().ok()?.elapsed().ok()
}
