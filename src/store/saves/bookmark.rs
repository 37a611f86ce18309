//! The file that names the built-in level that was opened last. Every version must stay readable.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::versioned::{self, Stored, Versioned};
use crate::{
    app::Bookmark,
    store::{error::StoreError, write::KeptAside},
};

const FILE_NAME: &str = "bookmark.json";

#[derive(Serialize, Deserialize)]
struct BookmarkFile {
    pack: String,
    level: String,
}

impl Versioned for BookmarkFile {
    const VERSION: u64 = 1;
}

/// The bookmark that is saved in `folder`, if one can be read.
pub(super) fn load(folder: &Path) -> Option<Bookmark> {
    match versioned::read(&folder.join(FILE_NAME)) {
        Ok(Stored::Sound(BookmarkFile { pack, level })) => Some(Bookmark { pack, level }),
        _ => None,
    }
}

/// Replaces the bookmark in `folder`. Returns any damaged file that was in the way.
pub(super) fn save(folder: &Path, bookmark: Bookmark) -> Result<Option<KeptAside>, StoreError> {
    let path = folder.join(FILE_NAME);
    let Bookmark { pack, level } = bookmark;
    let old = versioned::read(&path)?;
    versioned::write(folder, &path, &old, &BookmarkFile { pack, level })
}
