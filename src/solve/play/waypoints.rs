//! Playing keys from the start, as `verify` would, to see that they win and by which moves.

use crate::{
    game::{Fingerprint, Game, Outcome, Playback, Script},
    map::{Cell, Direction},
    solve::budget::Budget,
};

/// Playing may go on until this share of the budget is used, so that a late win is not lost.
const PLAYING_LIMIT: f64 = 1.05;
/// What one move costs the budget, and what each chaser adds to that.
const STEPS_PER_MOVE: usize = 200;
const STEPS_PER_CHASER: usize = 100;

/// A game just after a move.
#[derive(Clone, Copy)]
pub(super) struct Waypoint {
    pub direction: Direction,
    pub cell: Cell,
    pub board: Fingerprint,
}

/// Where each move of `keys` takes `start`, if they win and there is time to see it.
pub(super) fn winning_waypoints(
    start: &Game,
    keys: &Script,
    budget: &mut Budget,
) -> Option<Vec<Waypoint>> {
    let mut game = start.clone();
    let mut playback = Playback::new(keys.clone());
    let mut events = Vec::new();
    let mut waypoints = Vec::new();
    let mut moves = game.moves();
    while playback.tick(&mut game, &mut events) {
        events.clear();
        if game.moves() == moves {
            continue;
        }
        moves = game.moves();
        waypoints.push(Waypoint {
            direction: game.player().direction(),
            cell: game.player().cell(),
            board: game.board().fingerprint(),
        });
        budget.spend(STEPS_PER_MOVE + STEPS_PER_CHASER * game.chasers().len());
        if budget.used() > PLAYING_LIMIT {
            return None;
        }
    }
    (game.outcome() == Outcome::Won).then_some(waypoints)
}
