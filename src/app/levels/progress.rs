//! How well each level has been won, and which are half done.

use std::collections::HashMap;

use super::{level::Level, unfinished::UnfinishedGame};
use crate::{
    game::Medal,
    map::{Map, MapId},
};

#[derive(Clone, Debug, Default)]
pub struct Progress {
    fewest_moves: HashMap<MapId, u32>,
    /// The game that was played last comes last.
    pub unfinished: Vec<UnfinishedGame>,
}

impl Progress {
    /// Notes a win on `map`, unless an earlier one was as good.
    pub fn note_win(&mut self, map: &Map, moves: u32) {
        let fewest = self.fewest_moves.entry(map.id()).or_insert(moves);
        *fewest = moves.min(*fewest);
    }

    /// The fewest moves that `map` has been won in.
    pub fn best(&self, map: &Map) -> Option<u32> {
        self.fewest_moves.get(&map.id()).copied()
    }

    /// The game that was left half done on `map`, if any.
    pub fn unfinished_on(&self, map: &Map) -> Option<&UnfinishedGame> {
        self.unfinished.iter().find(|game| game.is_on(map))
    }

    /// The medal for the best win of `level`, if it has been won.
    pub fn medal(&self, level: &Level) -> Option<Medal> {
        Some(Medal::for_win(self.best(&level.map)?, level.par))
    }
}
