//! The user's own levels. Each is one file with its title and rules, so one write saves all of it.

use super::{drafts, work::LevelFile};
use crate::{
    app::editor::{Draft, Home, OwnLevel, SaveOutcome, Work},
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
            write(storage, &free_name(storage)?, &theirs)?;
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

/// Changes a level's title, and nothing else of what is stored now.
pub(in crate::store::saves) fn rename(
    storage: &dyn Storage,
    name: &str,
    title: String,
) -> Result<(), StoreError> {
    let _turn = storage.lock(Some(LOCK));
    let Stored::Sound(work) = read(storage, name)? else {
        return Err(changed_elsewhere(storage, name));
    };
    write(storage, name, &Work { title, ..work })
}

/// Removes a level, unless it is no longer what the user has seen.
pub(in crate::store::saves) fn delete(
    storage: &dyn Storage,
    level: &OwnLevel,
) -> Result<(), StoreError> {
    let _turn = storage.lock(Some(LOCK));
    let file = file_of(&level.name);
    match read(storage, &level.name)? {
        Stored::Nothing => Ok(()),
        Stored::Sound(work) if work == level.work => storage
            .remove(&file)
            .map_err(|error| StoreError::io(&storage.path_of(&file), "cannot delete", &error)),
        Stored::Sound(_) | Stored::Damaged => Err(changed_elsewhere(storage, &level.name)),
    }
}

/// Puts a deleted level back in its place or, if that has been taken, after the others.
pub(in crate::store::saves) fn restore(
    storage: &dyn Storage,
    level: &OwnLevel,
) -> Result<(), StoreError> {
    let _turn = storage.lock(Some(LOCK));
    if storage.has(&file_of(&level.name)) {
        write(storage, &free_name(storage)?, &level.work)
    } else {
        write(storage, &level.name, &level.work)
    }
}

/// Writes a level under a name that holds nothing, or an earlier state of it.
fn write(storage: &dyn Storage, name: &str, work: &Work) -> Result<(), StoreError> {
    let file = LevelFile::of(work);
    versioned::write(storage, &file_of(name), &Stored::Nothing, &file)?;
    Ok(())
}

fn changed_elsewhere(storage: &dyn Storage, name: &str) -> StoreError {
    let path = storage.path_of(&file_of(name));
    StoreError::new(&path, "another program has changed this level")
}

/// The number after the highest in use. That of a deleted level is in use while it has a draft.
fn free_name(storage: &dyn Storage) -> Result<String, StoreError> {
    let mut number = 1_u64;
    for file in storage.names_in(FOLDER) {
        if let Some(Ok(used)) = file.strip_suffix(".json").map(str::parse::<u32>) {
            number = number.max(u64::from(used) + 1);
        }
    }
    // A folder that cannot be listed may have levels all the same.
    let drafted = drafts::homes(storage);
    while !matches!(read(storage, &number.to_string())?, Stored::Nothing)
        || drafted.contains(&Home::Own(number.to_string()))
    {
        number += 1;
    }
    Ok(number.to_string())
}

fn file_of(name: &str) -> String {
    format!("{FOLDER}/{name}.json")
}
