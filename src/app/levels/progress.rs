//! How well each level has been won, and which are half done.

use std::collections::HashMap;

use super::{level::Level, loading::LevelId, saved_games::SavedGames, unfinished::UnfinishedGame};
use crate::{game::Medal, map::MapKey};

#[derive(Clone, Debug, Default)]
pub struct Progress {
    fewest_moves: HashMap<MapKey, u32>,
    pub unfinished: SavedGames,
    pub last_opened: Option<LevelId>,
}

impl Progress {
    /// The progress at the start. Each best is noted later, when its level has been read.
    pub fn new(unfinished: Vec<UnfinishedGame>) -> Self {
        Self {
            unfinished: SavedGames::new(unfinished),
            ..Self::default()
        }
    }

    /// Notes a win on `map`, unless an earlier one was as good.
    pub fn note_win(&mut self, map: MapKey, moves: u32) {
        let fewest = self.fewest_moves.entry(map).or_insert(moves);
        *fewest = moves.min(*fewest);
    }

    /// The fewest moves that `map` has been won in.
    pub fn best(&self, map: MapKey) -> Option<u32> {
        self.fewest_moves.get(&map).copied()
    }

    /// The fewest moves that `level` has been won in, once it has been read.
    pub fn best_of(&self, level: &Level) -> Option<u32> {
        self.best(level.key()?)
    }

    /// Whether `level` is known to have been left half done.
    pub fn is_under_way(&self, level: &Level) -> bool {
        level
            .key()
            .is_some_and(|key| self.unfinished.on(key).is_some())
    }

    /// The medal for the best win of `level`, if it has been won and its par is known.
    pub fn medal(&self, level: &Level) -> Option<Medal> {
        Some(Medal::for_win(self.best_of(level)?, level.par()?.moves))
    }
}
