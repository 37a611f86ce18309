//! What the solver can find out about a game.

use serde::{Deserialize, Serialize};

use super::memory::MAX_MEMORY;
use crate::{
    game::{MAX_KEYS, Par, Script},
    map::Direction,
    solve::tour::TooLarge,
};

/// A win, and how far from the best it can be.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Solution {
    /// The direction of each move.
    pub steps: Vec<Direction>,
    /// The keys that make those moves, with any waits and jumps.
    pub keys: Script,
    /// No win has fewer moves.
    pub bound: u32,
    /// What stopped the search before it had proven this win the best, if anything did.
    pub limit: Option<Limit>,
}

impl Solution {
    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    /// Whether it is proven that no win has fewer moves.
    pub fn is_optimal(&self) -> bool {
        self.moves() == self.bound
    }

    /// The par that this win sets.
    pub fn par(&self) -> Par {
        Par {
            moves: self.moves(),
            proven: self.is_optimal(),
        }
    }
}

/// What can stop a search before it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Limit {
    /// The budget was spent.
    Time,
    /// To go on would have taken more than [`MAX_MEMORY`].
    Memory,
    /// There are too many coins for a table of their distances.
    Coins,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
pub enum NoSolution {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("the route found is over the limit of {MAX_KEYS} keys")]
    TooLong,
    #[error("there is no win: every way of playing gets stuck or caught")]
    Impossible,
    #[error("found no win in the time, though there may be one: try a longer --time")]
    OutOfTime,
    #[error(
        "found no win within the solver's limit of {} MiB of memory, though there may be one",
        MAX_MEMORY >> 20
    )]
    OutOfMemory,
}

/// Whether a map can be won, as far as a search could tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Winnability {
    Winnable,
    /// Every way of playing was tried, and none wins.
    Hopeless,
    Undecided,
    /// The search met its limit of memory, so more time would not decide it.
    OutOfMemory,
}
