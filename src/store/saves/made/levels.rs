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
    versioned::overwrite(storage, &file_of(name), &LevelFile::of(work))
}

fn changed_elsewhere(storage: &dyn Storage, name: &str) -> StoreError {
    let path = storage.path_of(&file_of(name));
    StoreError::new(&path, "another program has changed this level")
}

fn free_name(storage: &dyn Storage) -> Result<String, StoreError> {
    NewLevels::in_storage(storage).free_name()
}

/// Adds levels after all the others, with one look at those however many are added.
pub(in crate::store::saves) struct NewLevels<'a> {
    storage: &'a dyn Storage,
    next_number: u64,
    /// The name of a deleted level stays in use while a draft has it as its home.
    drafted: Vec<Home>,
}

impl<'a> NewLevels<'a> {
    pub fn in_storage(storage: &'a dyn Storage) -> Self {
        let names = versioned::stems_in(storage, FOLDER);
        let numbers = names.iter().filter_map(|name| name.parse::<u32>().ok());
        Self {
            storage,
            next_number: u64::from(numbers.max().unwrap_or(0)) + 1,
            drafted: drafts::homes(storage),
        }
    }

    pub fn add(&mut self, work: &Work) -> Result<(), StoreError> {
        let _turn = self.storage.lock(Some(LOCK));
        write(self.storage, &self.free_name()?, work)
    }

    fn free_name(&mut self) -> Result<String, StoreError> {
        loop {
            let name = self.next_number.to_string();
            self.next_number += 1;
            // A folder that cannot be listed may have levels all the same.
            let is_empty = matches!(read(self.storage, &name)?, Stored::Nothing);
            if is_empty && !self.drafted.contains(&Home::Own(name.clone())) {
                return Ok(name);
            }
        }
    }
}

fn file_of(name: &str) -> String {
    format!("{FOLDER}/{name}.json")
}
