//! The best win on each map.
//!
//! Each is an ordinary replay, in a file named for the map's identity and exit rule. So one
//! damaged file costs one best, and the replay format's version is this format's version too.

use std::{
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
    sync::Arc,
    time::{Duration, Instant},
};

use etcetera::BaseStrategy;

use super::{Destination, StoreError, read_replay};
use crate::{
    game::{Game, Outcome, Script},
    map::Map,
};

/// How long to wait for another game to finish saving. It may have been stopped halfway.
const LOCK_PATIENCE: Duration = Duration::from_secs(2);

#[derive(Clone, Debug)]
pub struct Bests {
    folder: Option<PathBuf>,
}

impl Bests {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self {
            folder: Some(folder),
        }
    }

    /// Those in the user's data folder.
    pub fn of_user() -> Self {
        let data = etcetera::choose_base_strategy()
            .ok()
            .map(|base| base.data_dir())
            .filter(|data| data.is_absolute());
        Self {
            folder: data.map(|data| data.join("so_long").join("bests")),
        }
    }

    fn folder(&self) -> Result<&PathBuf, StoreError> {
        self.folder
            .as_ref()
            .ok_or_else(|| StoreError::at("~".as_ref(), None, "there is no home folder"))
    }

    fn path(&self, map: &Map) -> Result<PathBuf, StoreError> {
        Ok(self
            .folder()?
            .join(format!("{}-{}.replay", map.id(), map.rules().exit.name())))
    }

    /// The fewest moves that `map` was won in. They are counted by playing the replay.
    pub fn load(&self, map: &Arc<Map>) -> Result<Option<u32>, StoreError> {
        let path = self.path(map)?;
        if fs::symlink_metadata(&path).is_err_and(|error| error.kind() == io::ErrorKind::NotFound) {
            return Ok(None);
        }
        let (replay, mut game) = (read_replay(&path)?, Game::new(map.clone()));
        replay.keys.play(&mut game);
        if replay.map != map.id() || game.outcome() != Outcome::Won {
            return Err(StoreError::at(
                &path,
                None,
                "the replay is damaged: it does not win its map",
            ));
        }
        Ok(Some(game.moves()))
    }

    /// Saves a win if it is the best yet, and returns the best before it. A file that cannot be
    /// understood is left as it is.
    pub fn offer(
        &self,
        map: &Arc<Map>,
        keys: Script,
        moves: u32,
    ) -> Result<Option<u32>, StoreError> {
        let folder = self.folder()?;
        let _lock =
            Self::lock(folder).map_err(|error| StoreError::io(folder, "cannot write", &error))?;
        let before = self.load(map)?;
        if before.is_none_or(|before| moves < before) {
            Destination::new(&self.path(map)?)?.write_replay(map, keys)?;
        }
        Ok(before)
    }

    /// Keeps other games from saving between our reading and our writing. It ends with the process.
    fn lock(folder: &Path) -> io::Result<File> {
        fs::create_dir_all(folder)?;
        let (file, start) = (File::create(folder.join("lock"))?, Instant::now());
        while let Err(error) = file.try_lock() {
            match error {
                TryLockError::WouldBlock if start.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(2))
                }
                TryLockError::WouldBlock => {
                    return Err(io::Error::other("another game holds the lock"));
                }
                TryLockError::Error(error) => return Err(error),
            }
        }
        Ok(file)
    }
}
