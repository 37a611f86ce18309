//! A tick that undo, redo or restart can go to.

use crate::game::{game::Game, recording::ScriptKey, snapshot::Snapshot};

#[derive(Clone, Debug)]
pub(super) struct Checkpoint {
    pub snapshot: Snapshot,
    /// The keys that lead to that tick are this many of the present ones, and then `other_keys`.
    /// The count is narrow because there is a checkpoint for every move.
    pub shared_keys: u32,
    pub other_keys: Box<[ScriptKey]>,
    /// Whether a restart lies between that tick and its neighbour on the side of the present.
    pub is_across_restart: bool,
}

impl Checkpoint {
    /// The present tick, to come back to from any that follows it.
    pub fn here(game: &Game, keys: &[ScriptKey]) -> Self {
        Self {
            snapshot: game.snapshot(),
            shared_keys: keys.len() as u32,
            other_keys: Box::default(),
            is_across_restart: false,
        }
    }
}
