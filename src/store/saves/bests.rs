//! The best win on each map.
//!
//! Each is an ordinary replay, in a file named for the map's identity and exit rule. So one
//! damaged file costs one best, and the replay format's version is this format's version too.

use std::{io, path::PathBuf, sync::Arc};

use super::{folder::Folder, storage::Storage};
use crate::store::{
    error::StoreError,
    write::{KeptAside, Lock},
};
use crate::{
    game::{Replay, ReplayFault, Script},
    map::{Map, decode},
};

#[derive(Clone, Debug)]
pub struct Bests {
    /// There is no storage for a user who has no home.
    storage: Option<Arc<dyn Storage>>,
    /// What the name of each of these files begins with.
    prefix: &'static str,
}

/// What came of offering a win.
#[derive(Debug)]
pub struct Offered {
    /// The moves of the best win before this one.
    pub best_before: Option<u32>,
    /// A damaged best that was in the way.
    pub kept_aside: Option<KeptAside>,
    /// Whether another game held the lock. That game may yet write over this win, so the caller
    /// should offer it again later.
    pub lock_was_busy: bool,
}

/// What a map's file holds.
enum Saved {
    Nothing,
    Win { moves: u32 },
    Damaged,
}

impl Bests {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self {
            storage: Some(Arc::new(Folder(folder))),
            prefix: "",
        }
    }

    /// The bests among a user's other saves. Without a storage they can be neither read nor saved.
    pub(super) fn among(storage: Option<Arc<dyn Storage>>) -> Self {
        Self {
            storage,
            prefix: "bests/",
        }
    }

    pub fn folder(&self) -> Option<PathBuf> {
        Some(self.storage.as_ref()?.path_of(self.prefix))
    }

    /// The fewest moves that `map` was won in. A damaged best counts as none.
    pub fn load(&self, map: &Arc<Map>) -> Result<Option<u32>, StoreError> {
        Ok(read_saved(self.required_storage()?, &self.name_of(map), map)?.moves())
    }

    /// Saves `keys`, which win `map` in `moves`, if they are the best yet. A best in a later
    /// format is left as it is, and is an error.
    pub fn offer(&self, map: &Arc<Map>, keys: Script, moves: u32) -> Result<Offered, StoreError> {
        let storage = self.required_storage()?;
        // The lock keeps other games from saving between our reading and our writing.
        let lock = storage.lock(Some(&format!("{}lock", self.prefix)));

        let name = self.name_of(map);
        let saved = read_saved(storage, &name, map)?;
        let mut kept_aside = None;
        if saved.moves().is_none_or(|best| moves < best) {
            let keep_old = matches!(saved, Saved::Damaged).then_some("the damaged best");
            kept_aside = storage
                .write(&name, &Replay::new(map, keys).to_string(), keep_old)
                .map_err(|error| StoreError::io(&storage.path_of(&name), "cannot write", &error))?;
        }
        Ok(Offered {
            best_before: saved.moves(),
            kept_aside,
            lock_was_busy: matches!(lock, Lock::Busy),
        })
    }

    fn name_of(&self, map: &Map) -> String {
        format!("{}{}.replay", self.prefix, map.key())
    }

    fn required_storage(&self) -> Result<&dyn Storage, StoreError> {
        self.storage.as_deref().ok_or_else(StoreError::no_home)
    }
}

impl Saved {
    fn moves(&self) -> Option<u32> {
        match *self {
            Self::Win { moves } => Some(moves),
            Self::Nothing | Self::Damaged => None,
        }
    }
}

/// Reads a best, and counts its moves by playing it.
fn read_saved(storage: &dyn Storage, name: &str, map: &Arc<Map>) -> Result<Saved, StoreError> {
    if !storage.has(name) {
        return Ok(Saved::Nothing);
    }
    let path = &storage.path_of(name);
    let bytes = match storage.read(name) {
        Ok(bytes) => bytes,
        Err(error) if is_lasting(&error) => return Ok(Saved::Damaged),
        Err(error) => return Err(StoreError::io(path, "cannot read the replay", &error)),
    };
    match decode(&bytes).parse::<Replay>() {
        Ok(replay) if replay.map == map.id() => Ok(match replay.keys.winning_moves(map) {
            Some(moves) => Saved::Win { moves },
            None => Saved::Damaged,
        }),
        Err(error) if matches!(error.fault, ReplayFault::LaterVersion(_)) => {
            Err(StoreError::at(path, Some(error.at), error.fault))
        }
        _ => Ok(Saved::Damaged),
    }
}

/// Whether a file would fail to be read however often it was tried: it is forbidden, too large, or
/// no regular file.
fn is_lasting(error: &io::Error) -> bool {
    use io::ErrorKind::{FileTooLarge, Other, PermissionDenied};
    matches!(error.kind(), PermissionDenied | FileTooLarge | Other)
}
