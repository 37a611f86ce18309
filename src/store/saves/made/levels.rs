//! The user's own levels. Each is one file with its title and rules, so one write saves all of it.

use super::work::LevelFile;
use crate::{
    app::editor::{Draft, Home, SaveOutcome, Work},
    store::{
        error::StoreError,
        saves::{
            storage::Storage,
            versioned::{self, Stored},
        },
    },
};

pub(super) const FOLDER: &str = "levels";
const LOCK: &str = "levels.lock";

/// What is stored under a level's name.
pub(super) fn read(storage: &dyn Storage, name: &str) -> Result<Stored<Work>, StoreError> {
    let stored = versioned::read(storage, &file_of(name))?;
    Ok(stored.and_then(|file: LevelFile| file.work()))
}

/// Saves a draft as the level that it belongs to, or else as a new one.
pub(in crate::store::saves) fn save(
    storage: &dyn Storage,
    draft: &Draft,
    keeps_theirs: bool,
) -> Result<SaveOutcome, StoreError> {
    let _turn = storage.lock(Some(LOCK));
    let name = match &draft.home {
        Home::Own(name) => name.clone(),
        Home::File(_) | Home::Nowhere => free_name(storage)?,
    };
    let mut kept_as = None;
    let old = read(storage, &name)?;
    if let Stored::Sound(theirs) = &old {
        if draft.would_overwrite(&theirs.bytes) {
            return Ok(SaveOutcome::Changed(theirs.bytes.clone()));
        }
        if keeps_theirs {
            let mut theirs = theirs.clone();
            theirs.title += " (theirs)";
            let file = file_of(&free_name(storage)?);
            versioned::write(storage, &file, &Stored::Nothing, &LevelFile::of(&theirs))?;
            kept_as = Some(theirs.title);
        }
    }
    let old = old.and_then(|work| Some(LevelFile::of(&work)));
    versioned::write(storage, &file_of(&name), &old, &LevelFile::of(&draft.work))?;
    Ok(SaveOutcome::Saved {
        home: Home::Own(name),
        kept_as,
    })
}

/// The number after the highest in use. A gap is never filled, as a draft may still belong there.
fn free_name(storage: &dyn Storage) -> Result<String, StoreError> {
    let mut number = 1_u64;
    for file in storage.names_in(FOLDER) {
        if let Some(Ok(used)) = file.strip_suffix(".json").map(str::parse::<u32>) {
            number = number.max(u64::from(used) + 1);
        }
    }
    // A folder that cannot be listed may have levels all the same.
    while !matches!(read(storage, &number.to_string())?, Stored::Nothing) {
        number += 1;
    }
    Ok(number.to_string())
}

fn file_of(name: &str) -> String {
    format!("{FOLDER}/{name}.json")
}
