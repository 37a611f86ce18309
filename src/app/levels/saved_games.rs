//! The levels that were left half done, as the disk has them or soon will.

use std::sync::Arc;

use super::{endless::EndlessRound, unfinished::UnfinishedGame};
use crate::{
    app::messages::FileRequest,
    map::{Map, MapKey},
};

/// There is at most one game on each map. A game is never dropped for its age: even a past day's
/// puzzle can be generated again, and goes on where it was left.
#[derive(Clone, Debug, Default)]
pub struct SavedGames {
    oldest_first: Vec<UnfinishedGame>,
}

impl SavedGames {
    pub fn new(oldest_first: Vec<UnfinishedGame>) -> Self {
        Self { oldest_first }
    }

    pub fn newest_first(&self) -> impl Iterator<Item = &UnfinishedGame> {
        self.oldest_first.iter().rev()
    }

    /// The game that was left on `map`, if any.
    pub fn on(&self, map: MapKey) -> Option<&UnfinishedGame> {
        self.newest_first().find(|game| game.map == map)
    }

    /// The game that was left in a round of the endless run, if any.
    pub fn in_round(&self, round: EndlessRound) -> Option<&UnfinishedGame> {
        self.newest_first().find(|game| game.endless == Some(round))
    }

    /// Makes `game` the one on `map`, or leaves none there. Returns the request that has the disk do
    /// the same, unless nothing has changed.
    pub fn set(&mut self, map: &Arc<Map>, game: Option<UnfinishedGame>) -> Option<FileRequest> {
        if game.as_ref() == self.on(map.key()) {
            return None;
        }
        self.oldest_first.retain(|old| !old.is_on(map));
        let Some(game) = game else {
            return Some(FileRequest::ForgetGame(map.clone()));
        };
        self.oldest_first.push(game.clone());
        Some(FileRequest::SaveGame(game))
    }
}
