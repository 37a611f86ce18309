//! Where one level's map is, and the reading of it.

use std::{ffi::OsString, path::Path, sync::Arc};

use super::{folder::PackFolder, forgive::read_forgivingly};
use crate::{
    app::{Assumed, LevelState, ParWin, Playable, editor::Work},
    game::{Par, Replay},
    map::{ExitRule, Map, RuleOptions, Rules, decode},
    store::{vet::vet, watch::Stamp},
};

/// A menu may hold the texts of thousands of refused maps, so it holds none that is longer.
const MOST_BYTES_HELD: usize = 64 << 10;

/// All that is needed to read a level's map, at any time and on any thread.
#[derive(Clone)]
pub struct LevelSource {
    pub(super) folder: Arc<PackFolder>,
    pub(super) file: OsString,
    pub(super) options: RuleOptions,
}

impl LevelSource {
    /// The source of a level that is already in memory. Nothing is assumed about its rules.
    pub fn of_work(work: &Work) -> Self {
        Self {
            folder: Arc::new(PackFolder::OneMap(work.bytes.clone())),
            file: OsString::new(),
            options: RuleOptions {
                bonus: Some(work.rules.bonus),
                exit: Some(work.rules.exit),
                enemy_letters: Some(work.rules.enemy_letters),
                veto: None,
            },
        }
    }

    /// What changes when the map is saved. A map that is not on disk has none.
    pub fn stamp(&self) -> Option<Stamp> {
        match *self.folder {
            PackFolder::OnDisk(_) => Stamp::of(&self.folder.path_of(&self.file)),
            PackFolder::BuiltIn(_) | PackFolder::OneMap(_) => None,
        }
    }

    /// The map's text if it is small, with the rules under which it was loaded.
    pub fn small_work(&self, assumed: Assumed) -> Option<Work> {
        let bytes = self.folder.map_bytes(&self.file).ok()?;
        let base = Rules {
            enemy_letters: assumed.enemy_letters,
            exit: if assumed.walkable_exit {
                ExitRule::Walkable
            } else {
                ExitRule::Solid
            },
            ..Rules::BONUS
        };
        (bytes.len() <= MOST_BYTES_HELD).then(|| Work {
            rules: self.options.over(base),
            bytes: bytes.into(),
            ..Work::default()
        })
    }

    /// Reads and vets the map, and takes a par from the replay beside it if that wins.
    pub fn load(&self) -> (LevelState, Assumed) {
        let bytes = match self.folder.map_bytes(&self.file) {
            Ok(bytes) => bytes,
            Err(fault) => return (LevelState::Refused(fault.into()), Assumed::default()),
        };
        let replay = self.replay();
        let forgiven = read_forgivingly(&decode(&bytes), self.options, |map| {
            let map = Arc::new(map);
            // A win is proof enough, and much quicker than a search.
            if self.par_win(replay.as_ref(), &map).is_some() {
                return Ok(map);
            }
            Ok(vet(Arc::unwrap_or_clone(map), None)?.map)
        });
        let state = match forgiven.map {
            Ok(map) => {
                let par_win = self.par_win(replay.as_ref(), &map);
                LevelState::Playable(Playable::new(map, par_win))
            }
            Err(refusal) => LevelState::Refused(refusal),
        };
        (state, forgiven.assumed)
    }

    /// The `NAME.replay` beside the map, if there is a sound one.
    fn replay(&self) -> Option<Replay> {
        let name = Path::new(&self.file).with_extension("replay");
        let bytes = self.folder.read(name.as_os_str()).ok()?;
        decode(&bytes).parse().ok()
    }

    /// The par that `replay` gives, if it wins `map`. Tests prove only the built-in ones shortest.
    fn par_win(&self, replay: Option<&Replay>, map: &Arc<Map>) -> Option<ParWin> {
        let replay = replay.filter(|replay| replay.is_of(map))?;
        Some(ParWin {
            par: Par {
                moves: replay.keys.winning_moves(map)?,
                proven: matches!(*self.folder, PackFolder::BuiltIn(_)),
            },
            keys: replay.keys.clone(),
        })
    }
}
