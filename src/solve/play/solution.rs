//! Keys that win a map under the real rules.

use std::sync::Arc;

use super::{
    evade::{Evader, Evasion},
    stages::STAGES,
};
use crate::{
    game::{Event, Game, MAX_KEYS, Outcome, Playback, Script, ScriptKey},
    map::{Direction, Map},
    solve::{
        budget::Budget,
        tour::{Route, TooLarge, shortest_route},
    },
};

/// On a map with enemies, the share of the budget that goes into the route that ignores them.
const ROUTE_SHARE: f64 = 0.7;
/// Checking a win may go on until this share of the budget is used, so that a late one is not lost.
const CHECKING_LIMIT: f64 = 1.05;

/// A win, and how far from the best it can be.
#[derive(Clone, Debug)]
pub struct Solution {
    /// The direction of each move.
    pub steps: Vec<Direction>,
    /// The keys that make those moves, with any waits and jumps.
    pub keys: Script,
    /// No win has fewer moves.
    pub bound: u32,
}

impl Solution {
    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    /// Whether it is proven that no win has fewer moves.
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

/// Finds the win with the fewest moves that `budget` allows time to look for.
pub fn solve(map: &Arc<Map>, budget: &mut Budget) -> Result<Solution, NoSolution> {
    let share = if map.has_enemies() { ROUTE_SHARE } else { 1.0 };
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

/// Runs each stage of the search in turn, until a win is as short as `route` or the budget is spent.
fn past_enemies(start: &Game, route: &Route, budget: &mut Budget) -> Result<Solution, NoSolution> {
    let mut best: Option<Solution> = None;
    for stage in STAGES {
        let move_limit = best.as_ref().map_or(u32::MAX, Solution::moves);
        if move_limit <= route.walk.moves() || budget.is_spent() {
            break;
        }
        let evader = Evader::new(start.clone(), &route.walk, stage, move_limit);
        match budget.stage(stage.budget_share, |budget| evader.search(budget)) {
            Evasion::Win(keys) => {
                if let Some(steps) = winning_steps(start.clone(), &keys, budget) {
                    best = Some(Solution {
                        steps,
                        keys,
                        bound: route.bound,
                    });
                }
            }
            Evasion::Exhausted if stage.is_complete() && best.is_none() => {
                return Err(NoSolution::Impossible);
            }
            Evasion::Exhausted | Evasion::GaveUp => {}
        }
    }
    best.ok_or(NoSolution::NotFound)
}

/// Plays `keys` from the start, as `verify` would, and gives their moves if they win in the time.
fn winning_steps(mut game: Game, keys: &Script, budget: &Budget) -> Option<Vec<Direction>> {
    let mut playback = Playback::new(keys.clone());
    let mut events = Vec::new();
    let mut steps = Vec::new();
    while playback.tick(&mut game, &mut events) {
        let moved = events
            .iter()
            .any(|event| matches!(event, Event::Moved { .. }));
        events.clear();
        if moved {
            steps.push(game.player().direction());
            if budget.used() > CHECKING_LIMIT {
                return None;
            }
        }
    }
    (game.outcome() == Outcome::Won).then_some(steps)
}
