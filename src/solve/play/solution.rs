//! Keys that win a map under the real rules.

use std::sync::Arc;

use super::evade::{Attitude, Evader, Finding};
use crate::solve::{Budget, Route, TooLarge, shortest_route};
use crate::{
    game::{Event, Game, MAX_KEYS, Outcome, Playback, Script, ScriptKey},
    map::{Direction, Map},
};

#[derive(Clone, Debug)]
pub struct Solution {
    /// One for each move.
    pub steps: Vec<Direction>,
    /// The same, with any waits and jumps.
    pub keys: Script,
    /// No win has fewer moves.
    pub bound: u32,
}

impl Solution {
    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn is_optimal(&self) -> bool {
        self.moves() == self.bound
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSolution {
    #[error(transparent)]
    TooLarge(#[from] TooLarge),
    #[error("the route found is over the limit of {MAX_KEYS} keys")]
    TooLong,
    #[error("the enemies allow no win: every way of playing ends in being caught or never ends")]
    Impossible,
    #[error(
        "found no way past the enemies in the time, though there may be one: try a longer --time"
    )]
    NotFound,
}

pub fn solve(map: &Arc<Map>, budget: &mut Budget) -> Result<Solution, NoSolution> {
    let share = if map.has_enemies() { 0.7 } else { 1.0 };
    let route = budget.stage(share, |budget| {
        shortest_route(map, map.start(), map.coins(), budget)
    })?;
    let solution = if map.has_enemies() {
        past_enemies(&Game::new(map.clone()), &route, budget)?
    } else {
        let steps = route.walk.steps;
        Solution {
            keys: steps.iter().copied().map(ScriptKey::Step).collect(),
            steps,
            bound: route.bound,
        }
    };
    if solution.keys.iter().count() > MAX_KEYS as usize {
        Err(NoSolution::TooLong)
    } else {
        Ok(solution)
    }
}

/// First any win, in haste; then ever more patient searches for one with fewer moves.
fn past_enemies(start: &Game, route: &Route, budget: &mut Budget) -> Result<Solution, NoSolution> {
    let mut best: Option<Solution> = None;
    // Steps, jumps and rests all last a multiple of four ticks, so most waits can too.
    for (move_weight, haste, wait, share) in [
        (64, 512, 4, 0.9),
        (1024, 256, 4, 0.3),
        (1 << 20, 64, 4, 0.6),
        (1 << 20, 64, 1, 1.0),
    ] {
        let move_limit = best.as_ref().map_or(u32::MAX, Solution::moves);
        if move_limit <= route.walk.moves() || budget.is_spent() {
            break;
        }
        let attitude = Attitude {
            move_weight,
            haste,
            wait,
            move_limit,
        };
        match budget.stage(share, |budget| {
            Evader::new(start.clone(), &route.walk).search(attitude, budget)
        }) {
            Finding::Win(keys) => {
                let steps = winning_steps(start.clone(), &keys, budget);
                best = steps
                    .map(|steps| Solution {
                        steps,
                        keys,
                        bound: route.bound,
                    })
                    .or(best);
            }
            Finding::Exhausted if wait == 1 && best.is_none() => {
                return Err(NoSolution::Impossible);
            }
            Finding::Exhausted | Finding::GaveUp => {}
        }
    }
    best.ok_or(NoSolution::NotFound)
}

/// Plays `keys` from the start, as `verify` would.
fn winning_steps(mut game: Game, keys: &Script, budget: &Budget) -> Option<Vec<Direction>> {
    let (mut playback, mut events, mut steps) =
        (Playback::new(keys.clone()), Vec::new(), Vec::new());
    while playback.tick(&mut game, &mut events) {
        if events
            .drain(..)
            .any(|event| matches!(event, Event::Moved { .. }))
        {
            steps.push(game.player().direction());
            if budget.used() > 1.05 {
                return None;
            }
        }
    }
    (game.outcome() == Outcome::Won).then_some(steps)
}
