//! What a search asks of its guide.

use crate::{
    game::{Game, Outcome},
    map::{Cell, Map},
};

/// Tells a search how far a game is from a win.
pub(in crate::solve::play) trait Guide {
    /// Whether no estimate is ever above the truth, so that a search can prove a bound with it.
    const NEVER_OVERESTIMATES: bool = false;
    /// Whether the guide keeps the search from some ways of playing.
    const FORBIDS: bool = false;

    /// Whether `game` is where the search was to take it, which counts as the search's win.
    fn has_arrived(&self, game: &Game) -> bool {
        game.outcome() == Outcome::Won
    }

    /// Sums up how far `game` has got, in a number that only this guide reads. `before` is the
    /// number of the state that it came from, or 0. `None` tells the search to go no further.
    fn progress(&self, game: &Game, before: u32) -> Option<u32>;

    /// The moves still to make after going straight on to `cell` from a state with this
    /// `progress`. `None` tells the search not to go there.
    fn moves_left(&mut self, map: &Map, cell: Cell, progress: u32) -> Option<u32>;
}
