//! Finding the maps in a folder.

use std::{
    collections::HashSet,
    io,
    path::{Path, PathBuf},
};

use walkdir::WalkDir;

/// Every `*.ber` below `folder` in sorted order, or a path below it that cannot be searched.
pub fn find_maps(folder: &Path) -> Vec<Result<PathBuf, (PathBuf, io::Error)>> {
    let is_map = |path: &Path| path.as_os_str().as_encoded_bytes().ends_with(b".ber");
    // Many links to one folder could multiply the search without ever making a loop.
    let mut linked = HashSet::new();
    let walk = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| {
            !(entry.path_is_symlink() && entry.file_type().is_dir())
                || linked.insert(entry.path().canonicalize().ok())
        });
    let sort_out = |found: Result<walkdir::DirEntry, walkdir::Error>| match found {
        Ok(entry) => {
            (!entry.file_type().is_dir() && is_map(entry.path())).then(|| Ok(entry.into_path()))
        }
        Err(error) => match error.path()?.to_owned() {
            // A loop has no I/O error, and hides nothing.
            path if path.is_dir() => Some(Err((path, error.into_io_error()?))),
            path => is_map(&path).then_some(Ok(path)),
        },
    };
    walk.filter_map(sort_out).collect()
}
