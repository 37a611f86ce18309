//! The best win on each map.
//!
//! Each is an ordinary replay, in a file named for the map's identity and exit rule. So one
//! damaged file costs one best, and the replay format's version is this format's version too.

use std::{
    fs::{self, File},
    io,
    path::{Path, PathBuf},
    sync::Arc,
};

use crate::store::{
    error::StoreError,
    read::read_file,
    write::{KeptAside, Lock, Scratch},
};
use crate::{
    game::{Replay, ReplayFault, Script},
    map::{Map, decode},
};

#[derive(Clone, Debug)]
pub struct Bests {
    /// There is no folder for a user who has no home.
    folder: Option<PathBuf>,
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
            folder: Some(folder),
        }
    }

    /// The bests of a user who has no home, which can be neither read nor saved.
    pub(super) fn nowhere() -> Self {
        Self { folder: None }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    /// The fewest moves that `map` was won in. A damaged best counts as none.
    pub fn load(&self, map: &Arc<Map>) -> Result<Option<u32>, StoreError> {
        let path = self.required_folder()?.join(file_name(map));
        Ok(read_saved(&path, map)?.moves())
    }

    /// Saves `keys`, which win `map` in `moves`, if they are the best yet. A best in a later
    /// format is left as it is, and is an error.
    pub fn offer(&self, map: &Arc<Map>, keys: Script, moves: u32) -> Result<Offered, StoreError> {
        let folder = self.required_folder()?;
        fs::create_dir_all(folder)
            .map_err(|error| StoreError::io(folder, "cannot write", &error))?;
        // The lock keeps other games from saving between our reading and our writing.
        let lock = Lock::wait_for(File::create(folder.join("lock")));
        Scratch::clear_stale(folder);

        let path = folder.join(file_name(map));
        let saved = read_saved(&path, map)?;
        let mut kept_aside = None;
        if saved.moves().is_none_or(|best| moves < best) {
            kept_aside = replace(&path, &saved, &Replay::new(map, keys))
                .map_err(|error| StoreError::io(&path, "cannot write", &error))?;
        }
        Ok(Offered {
            best_before: saved.moves(),
            kept_aside,
            lock_was_busy: matches!(lock, Lock::Busy),
        })
    }

    fn required_folder(&self) -> Result<&Path, StoreError> {
        self.folder().ok_or_else(StoreError::no_home)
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

fn file_name(map: &Map) -> String {
    format!("{}.replay", map.key())
}

/// Reads a best, and counts its moves by playing it.
fn read_saved(path: &Path, map: &Arc<Map>) -> Result<Saved, StoreError> {
    if fs::symlink_metadata(path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
        return Ok(Saved::Nothing);
    }
    let bytes = match read_file(path) {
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

/// Writes `replay` in the place of `old`, which is kept under another name if it is damaged.
fn replace(path: &Path, old: &Saved, replay: &Replay) -> io::Result<Option<KeptAside>> {
    // A best may be a link to a file that is kept elsewhere.
    let real = path.canonicalize().unwrap_or_else(|_| path.into());
    let scratch = Scratch::holding(replay.to_string().as_bytes(), &real)?;
    let kept_aside = match old {
        Saved::Damaged => Some(KeptAside::keep(&real, "the damaged best")?),
        Saved::Nothing | Saved::Win { .. } => None,
    };
    scratch.replace_target()?;
    Ok(kept_aside)
}
