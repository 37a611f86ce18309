//! Finding the images in and below a folder.

use std::{
    collections::HashMap,
    ffi::OsStr,
    path::{Path, PathBuf},
};

use alphanumeric_sort::compare_str;
use walkdir::WalkDir;

use crate::store::error::StoreError;

/// The manual's names lie at most this deep, as `frost/wall` does.
const DEPTH_OF_NAMES: usize = 2;
pub(super) const DEEPEST: usize = 8;
/// Below the depth of the manual's names, the search ends after this many files and folders.
pub(super) const MOST_ENTRIES: usize = 50_000;
/// People keep art in these too, so such a file is worth a word.
const UNREAD_EXTENSIONS: [&str; 6] = ["bmp", "gif", "jpeg", "jpg", "webp", "xpm42"];

pub(super) struct ImageFile {
    pub path: PathBuf,
    /// Its path within the folder, with `/` between the parts.
    pub name: String,
    /// That path without its extension.
    pub stem: String,
}

impl ImageFile {
    /// Its folders, with a `/` after each, and its own name without the extension.
    pub fn folder_and_stem(&self) -> (&str, &str) {
        let last_slash = self.stem.rfind('/');
        self.stem.split_at(last_slash.map_or(0, |at| at + 1))
    }
}

#[derive(Default)]
pub(super) struct Listing {
    /// These are in natural order, and no two have the same stem in any case.
    pub files: Vec<ImageFile>,
    /// The name of each file that gave way to another with the same stem, and that one's name.
    pub outranked: Vec<(String, String)>,
    /// The names of images in formats that are not read.
    pub unread: Vec<String>,
    pub is_cut_short: bool,
    /// Whether there is a folder too deep to be searched.
    pub is_too_deep: bool,
    /// The index in `files` for each stem, in lower case, until they are sorted.
    indices: HashMap<String, usize>,
}

impl Listing {
    pub fn of(folder: &Path) -> Result<Self, StoreError> {
        if let Err(error) = folder.read_dir() {
            return Err(StoreError::io(folder, "cannot read the textures", &error));
        }
        let walk = |depth| {
            WalkDir::new(folder)
                .max_depth(depth)
                .follow_links(true)
                .sort_by_file_name()
                .into_iter()
                .filter_entry(|entry| entry.depth() == 0 || !is_hidden(entry.file_name()))
                .flatten()
        };
        let mut listing = Self::default();
        // This walk has no limit, so that no heap of other files can hide the manual's names.
        for entry in walk(DEPTH_OF_NAMES) {
            listing.add(entry.path(), entry.relative_path());
        }
        for (count, entry) in walk(DEEPEST).skip(1).enumerate() {
            if count == MOST_ENTRIES {
                listing.is_cut_short = true;
                break;
            }
            if entry.depth() == DEEPEST && entry.path().is_dir() {
                listing.is_too_deep = true;
            }
            if entry.depth() > DEPTH_OF_NAMES {
                listing.add(entry.path(), entry.relative_path());
            }
        }
        listing.files.sort_by(|a, b| compare_str(&a.stem, &b.stem));
        Ok(listing)
    }

    /// Adds a file if it is an image. A PNG goes before an XPM of the same name.
    fn add(&mut self, path: &Path, relative_path: &Path) {
        let name = relative_path.to_string_lossy().replace('\\', "/");
        let Some((stem, extension)) = name.rsplit_once('.') else {
            return;
        };
        let extension = extension.to_lowercase();
        if extension != "png" && extension != "xpm" {
            if UNREAD_EXTENSIONS.contains(&extension.as_str()) {
                self.unread.push(name);
            }
            return;
        }
        let mut file = ImageFile {
            path: path.into(),
            stem: stem.into(),
            name,
        };
        let next_index = self.files.len();
        let key = file.stem.to_lowercase();
        let index = *self.indices.entry(key).or_insert(next_index);
        let Some(rival) = self.files.get_mut(index) else {
            return self.files.push(file);
        };
        if extension == "png" {
            std::mem::swap(rival, &mut file);
        }
        self.outranked.push((file.name, rival.name.clone()));
    }
}

fn is_hidden(name: &OsStr) -> bool {
    name.as_encoded_bytes().starts_with(b".")
}
