//! The best win on each map.
//!
//! Each is an ordinary replay, in a file named for the map's identity and exit rule. So one
//! damaged file costs one best, and the replay format's version is this format's version too.
//!
//! An imported win on a map that is not at hand cannot be compared with the best. It waits beside
//! that as a rival, and both are played whenever the map is opened.

use std::{io, iter, path::PathBuf, sync::Arc};

use super::{folder::Folder, storage::Storage};
use crate::{
    game::{Replay, ReplayFault, Script},
    map::{Map, MapKey, decode},
    store::{
        error::StoreError,
        write::{KeptAside, Lock},
    },
};

const EXTENSION: &str = ".replay";
/// Each rival is played whenever its map is opened, so a map has no more than this many.
const MOST_RIVALS: u32 = 100;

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
            storage: Some(Arc::new(Folder::new(folder))),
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
        let storage = self.required_storage()?;
        let saved = read_saved(storage, &self.name_of(map.key()), map)?;
        Ok(self.fewest_moves(storage, &saved, map))
    }

    /// Saves `keys`, which win `map` in `moves`, if they are the best yet. A best in a later
    /// format is left as it is, and is an error.
    pub fn offer(&self, map: &Arc<Map>, keys: Script, moves: u32) -> Result<Offered, StoreError> {
        let storage = self.required_storage()?;
        // The lock keeps other games from saving between our reading and our writing.
        let lock = self.lock(storage);

        let name = self.name_of(map.key());
        let saved = read_saved(storage, &name, map)?;
        let best_before = self.fewest_moves(storage, &saved, map);
        let mut kept_aside = None;
        if best_before.is_none_or(|best| moves < best) {
            let keep_old = matches!(saved, Saved::Damaged).then_some("the damaged best");
            kept_aside = write(storage, &name, &Replay::new(map, keys), keep_old)?;
        }
        Ok(Offered {
            best_before,
            kept_aside,
            lock_was_busy: matches!(lock, Lock::Busy),
        })
    }

    /// Keeps a replay whose map is not at hand, and returns whether it is new. It replaces nothing,
    /// and counts only once it has been seen to win.
    pub(super) fn add_unverified(&self, replay: &Replay) -> Result<bool, StoreError> {
        let storage = self.required_storage()?;
        let _lock = self.lock(storage);
        let first = self.name_of(replay.key());
        for name in iter::once(first.clone()).chain(self.rival_names(replay.key())) {
            if !storage.has(&name) {
                write(storage, &name, replay, None)?;
                return Ok(true);
            }
            if read_replay(storage, &name).is_some_and(|saved| saved.keys == replay.keys) {
                return Ok(false);
            }
        }
        let what = format!("this map has {MOST_RIVALS} imported wins already");
        Err(StoreError::new(&storage.path_of(&first), what))
    }

    /// Every best and rival that can be read. Each that cannot is added to `passed_over`.
    pub(super) fn all(&self, passed_over: &mut Vec<StoreError>) -> Vec<Replay> {
        let Some(storage) = self.storage.as_deref() else {
            return Vec::new();
        };
        let mut files = storage.names_in(self.prefix.trim_end_matches('/'));
        files.retain(|file| file.ends_with(EXTENSION) && !file.starts_with('.'));
        files.sort();
        let mut replays = Vec::new();
        for file in files {
            let name = format!("{}{file}", self.prefix);
            match read_replay(storage, &name) {
                Some(replay) => replays.push(replay),
                None => {
                    let what = "this best cannot be read, and is left out";
                    passed_over.push(StoreError::new(&storage.path_of(&name), what));
                }
            }
        }
        replays
    }

    /// The fewest moves of what is `saved` for `map`, and of its rivals.
    fn fewest_moves(&self, storage: &dyn Storage, saved: &Saved, map: &Arc<Map>) -> Option<u32> {
        let names = self.rival_names(map.key());
        let rivals = names.take_while(|name| storage.has(name));
        let wins = rivals.filter_map(|name| read_saved(storage, &name, map).ok()?.moves());
        wins.chain(saved.moves()).min()
    }

    fn lock(&self, storage: &dyn Storage) -> Lock {
        storage.lock(Some(&format!("{}lock", self.prefix)))
    }

    fn name_of(&self, map: MapKey) -> String {
        format!("{}{map}{EXTENSION}", self.prefix)
    }

    fn rival_names(&self, map: MapKey) -> impl Iterator<Item = String> {
        let prefix = self.prefix;
        (1..=MOST_RIVALS).map(move |number| format!("{prefix}{map}.rival-{number}{EXTENSION}"))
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

fn write(
    storage: &dyn Storage,
    name: &str,
    replay: &Replay,
    keep_old: Option<&'static str>,
) -> Result<Option<KeptAside>, StoreError> {
    storage
        .write(name, &replay.to_string(), keep_old)
        .map_err(|error| StoreError::io(&storage.path_of(name), "cannot write", &error))
}

fn read_replay(storage: &dyn Storage, name: &str) -> Option<Replay> {
    decode(&storage.read(name).ok()?).parse().ok()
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
