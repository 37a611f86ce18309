//! Finding the maps in a folder.

use std::{
    collections::HashMap,
    io,
    path::{Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

/// No search for maps goes into a folder of this name.
pub const GIT_FOLDER: &str = ".git";
/// How many times links may lead the search into one folder. Links to links could otherwise
/// multiply it without ever making a loop.
const MAX_FOLDER_NAMES: usize = 100;

/// Something below the folder that a check must not pass over.
pub enum Found {
    /// A file that is named as a map, or that the caller asked for.
    Map(PathBuf),
    /// A folder that may hold maps, but cannot be searched.
    Unsearchable(PathBuf, io::Error),
    /// A link that leads nowhere. It may have been meant to lead to maps.
    BrokenLink(PathBuf),
}

/// Everything below `folder` whose name ends in `.ber` in any case, and each other file that
/// `is_also_wanted`, in sorted order. It follows links, and stays out of `.git`.
pub fn find_maps(folder: &Path, is_also_wanted: impl Fn(&Path) -> bool) -> Vec<Found> {
    let is_wanted = |path: &Path| is_named_as_map(path) || is_also_wanted(path);
    let mut found = Vec::new();
    let mut visits_by_link = HashMap::new();
    let mut walk = WalkDir::new(folder)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(|entry| entry.depth() == 0 || entry.file_name() != GIT_FOLDER);

    while let Some(step) = walk.next() {
        match step {
            Ok(entry) if !entry.file_type().is_dir() => {
                if is_wanted(entry.path()) {
                    found.push(Found::Map(entry.into_path()));
                }
            }
            Ok(entry) => {
                let visits = count_visit(&entry, &mut visits_by_link);
                if visits > MAX_FOLDER_NAMES {
                    walk.skip_current_dir();
                    let why = format!("links lead to this folder over {MAX_FOLDER_NAMES} times");
                    found.push(Found::Unsearchable(
                        entry.into_path(),
                        io::Error::other(why),
                    ));
                } else if entry.depth() > 0 && is_named_as_map(entry.path()) {
                    found.push(Found::Map(entry.into_path()));
                }
            }
            Err(error) => found.extend(explain(error, folder, is_wanted)),
        }
    }
    without_folders_of_maps(found)
}

/// Whether a name ends in `.ber`, in any case.
pub fn is_named_as_map(path: &Path) -> bool {
    let name = path.as_os_str().as_encoded_bytes();
    name.last_chunk::<4>()
        .is_some_and(|ending| ending.eq_ignore_ascii_case(b".ber"))
}

/// Counts a visit to a folder through a link, and returns how many it has had.
fn count_visit(folder: &DirEntry, visits: &mut HashMap<PathBuf, usize>) -> usize {
    if !folder.path_is_symlink() {
        return 0;
    }
    let Ok(real) = folder.path().canonicalize() else {
        return 0;
    };
    let count = visits.entry(real).or_default();
    *count += 1;
    *count
}

/// What an error of the walk below `root` means. A loop means nothing, as it hides no map.
fn explain(error: walkdir::Error, root: &Path, is_wanted: impl Fn(&Path) -> bool) -> Option<Found> {
    let path = error.path().unwrap_or(root).to_owned();
    let cause = error.into_io_error()?;
    let is_forbidden = cause.kind() == io::ErrorKind::PermissionDenied;
    Some(if !path.is_dir() && is_wanted(&path) {
        Found::Map(path)
    } else if path.is_symlink() && !path.exists() && !is_forbidden {
        Found::BrokenLink(path)
    } else {
        Found::Unsearchable(path, cause)
    })
}

/// A folder named like a map is a mistake for a map, unless something was found inside it.
fn without_folders_of_maps(found: Vec<Found>) -> Vec<Found> {
    let mut kept = Vec::with_capacity(found.len());
    for next in found {
        let (Found::Map(path) | Found::Unsearchable(path, _) | Found::BrokenLink(path)) = &next;
        if matches!(kept.last(), Some(Found::Map(last)) if path.starts_with(last)) {
            kept.pop();
        }
        kept.push(next);
    }
    kept
}
