//! Saving replays to one file, again and again, without ever losing a win.

use std::{fs::File, path::Path, sync::Arc};

use super::{
    aside::KeptAside,
    destination::{Destination, Protection},
    kind::FileKind,
    lock::Lock,
    scratch::{Scratch, folder_of},
};
use crate::{
    game::{Replay, Script},
    map::Map,
    store::{error::StoreError, read::parse_replay},
};

pub struct Recorder {
    destination: Destination,
    /// The last replay that this recorder wrote, and its map. A replay of any other map cannot be
    /// played here, so nothing shows that it is no win.
    last_written: Option<(Replay, Arc<Map>)>,
}

impl Recorder {
    /// Fails now, before any game is played, if `path` is no place for a replay.
    pub fn new(path: &Path, protection: &Protection) -> Result<Self, StoreError> {
        Ok(Self {
            destination: Destination::new(path, FileKind::Replay, protection)?,
            last_written: None,
        })
    }

    /// Saves `keys` as a replay of `map`. If that would destroy a win, the old file is first given
    /// a numbered name, which is returned. With no keys, it replaces nothing.
    pub fn save(&mut self, map: &Arc<Map>, keys: Script) -> Result<Option<KeptAside>, StoreError> {
        let path = self.destination.path();
        let failure = |error| self.destination.failure(&error);
        // The file itself is about to be replaced, so two games take turns on its folder.
        let _lock = Lock::wait_for(File::open(folder_of(path)));
        if keys == Script::default() && path.exists() {
            return Ok(None);
        }
        let replay = Replay::new(map, keys);
        let scratch = Scratch::holding(replay.to_string().as_bytes(), path).map_err(failure)?;

        let mut kept = None;
        if self.destination.check_occupant()? == Some(FileKind::Replay)
            && let Some(what) = self.worth_keeping(&replay, map)?
        {
            kept = Some(KeptAside::keep(path, what).map_err(failure)?);
        }
        scratch.replace_target().map_err(failure)?;
        self.last_written = Some((replay, map.clone()));
        Ok(kept)
    }

    /// What to call the replay in the file, unless `new`, a replay of `map`, may simply replace it.
    fn worth_keeping(
        &self,
        new: &Replay,
        map: &Arc<Map>,
    ) -> Result<Option<&'static str>, StoreError> {
        const WIN: &str = "the earlier win";
        let Ok(old) = parse_replay(self.destination.path())? else {
            return Ok(Some("the earlier replay, which this so_long cannot read,"));
        };
        if old == *new || old.keys == Script::default() {
            return Ok(None);
        }
        if old.is_of(map) {
            let is_better = match old.keys.winning_moves(map) {
                Some(old_moves) => new
                    .keys
                    .winning_moves(map)
                    .is_none_or(|moves| old_moves < moves),
                None => false,
            };
            return Ok(is_better.then_some(WIN));
        }
        Ok(match &self.last_written {
            Some((ours, its_map)) if *ours == old => old.keys.winning_moves(its_map).map(|_| WIN),
            _ => Some("the earlier replay, of another map or exit rule,"),
        })
    }
}
