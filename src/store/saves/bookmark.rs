//! The file that names the built-in level that was opened last. Every version must stay readable.

use serde::{Deserialize, Serialize};

use super::{
    storage::Storage,
    versioned::{self, Versioned},
};
use crate::{
    app::Bookmark,
    store::{error::StoreError, write::KeptAside},
};

const FILE_NAME: &str = "bookmark.json";

#[derive(Serialize, Deserialize)]
pub(super) struct BookmarkFile {
    pack: String,
    level: String,
}

impl Versioned for BookmarkFile {
    const VERSION: u64 = 1;
}

/// The bookmark that is saved in `storage`, if one can be read.
pub(super) fn load(storage: &dyn Storage) -> Option<Bookmark> {
    let BookmarkFile { pack, level } = load_file(storage, &mut Vec::new())?;
    Some(Bookmark { pack, level })
}

pub(super) fn load_file(
    storage: &dyn Storage,
    passed_over: &mut Vec<StoreError>,
) -> Option<BookmarkFile> {
    let stored = versioned::read(storage, FILE_NAME);
    versioned::if_sound(storage, FILE_NAME, stored, passed_over)
}

/// Takes over a bookmark from elsewhere, if there is none here.
pub(super) fn adopt(storage: &dyn Storage, file: &BookmarkFile) -> Result<(), StoreError> {
    versioned::write_if_absent(storage, FILE_NAME, file)
}

/// Replaces the bookmark in `storage`. Returns any damaged file that was in the way.
pub(super) fn save(
    storage: &dyn Storage,
    bookmark: Bookmark,
) -> Result<Option<KeptAside>, StoreError> {
    let Bookmark { pack, level } = bookmark;
    let old = versioned::read::<BookmarkFile>(storage, FILE_NAME)?;
    versioned::write(storage, FILE_NAME, &old, &BookmarkFile { pack, level })
}
