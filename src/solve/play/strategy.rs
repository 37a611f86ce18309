//! Which search runs when.
//!
//! A game is solved in up to three rounds. Each allows less than the one before, so what one
//! proves about the fewest moves holds for the next, and its win is the next one's first guess.
//!
//! 1. The *route* takes terrain for floor, and ignores enemies.
//! 2. The *rehearsal* has the real terrain, but its enemies can only hold plates.
//! 3. The game itself.

use std::sync::Arc;

use super::{
    guide::{CoinTable, Rails, RouteGuide},
    quest::{Aim, Quest},
    solution::{Limit, NoSolution, Solution, Winnability},
    stages::{CAREFUL, HASTY, ON_RAILS, PATIENT, TICK_BY_TICK},
};
use crate::{
    game::{Game, MAX_KEYS, Outcome, Script, ScriptKey},
    map::Map,
    solve::{
        budget::Budget,
        tour::{MAX_TABLE_COINS, Route, shortest_route},
    },
};

/// The steps that `check` and the game spend on whether a map can be won.
pub const CHECK_STEPS: u64 = 30_000_000;
/// A first route cannot be broken off, and costs up to about this many steps for each cell.
const STEPS_TO_BEGIN: usize = 100;

/// A round leaves this share of the budget to those after it, unless that is more than
/// `STEPS_KEPT_BACK`. A round that needs so long leaves them no hope of a proof, only of a win.
const SHARE_KEPT_BACK: f64 = 0.3;
const STEPS_KEPT_BACK: usize = 3_000_000_000;
/// With more coins than this, an estimate that follows the route is worth a search of its own.
const FEW_COINS: usize = 12;

/// Finds the win with the fewest moves that `budget` allows time to look for.
pub fn solve(map: &Arc<Map>, budget: &mut Budget) -> Result<Solution, NoSolution> {
    solve_from(&Game::new(map.clone()), budget)
}

/// Finds the best win from the middle of a game, and counts only the moves from there. The player
/// should be settled: a step or a jump that is under way is finished first, with no key.
pub fn solve_from(game: &Game, budget: &mut Budget) -> Result<Solution, NoSolution> {
    search_once_settled(game, Aim::FewestMoves, budget)
}

/// As [`solve_from`], but the first win that is found will do.
pub fn any_win(game: &Game, budget: &mut Budget) -> Result<Solution, NoSolution> {
    search_once_settled(game, Aim::AnyWin, budget)
}

/// As [`solve_from`], but for any win in at most `most_moves` more. `Impossible` means that there is
/// no such win, which can be far quicker to prove than which win is the best.
pub fn win_within(
    game: &Game,
    most_moves: u32,
    budget: &mut Budget,
) -> Result<Solution, NoSolution> {
    let best = search_once_settled(game, Aim::WinWithin(most_moves), budget)?;
    if best.moves() <= most_moves {
        Ok(best)
    } else if best.bound > most_moves {
        Err(NoSolution::Impossible)
    } else {
        Err(NoSolution::OutOfTime)
    }
}

/// Finishes any step or jump that is under way, and searches from there.
fn search_once_settled(game: &Game, aim: Aim, budget: &mut Budget) -> Result<Solution, NoSolution> {
    let solution = if game.player().is_settled() {
        search(game, aim, budget)?
    } else {
        let mut settled = game.clone();
        Script::default().play(&mut settled);
        search(&settled, aim, budget)?
    };
    if solution.keys.iter().count() > MAX_KEYS as usize {
        return Err(NoSolution::TooLong);
    }
    Ok(solution)
}

/// Finds out whether a map can be won at all, if `budget` is enough for that.
pub fn winnability(map: &Arc<Map>, budget: &mut Budget) -> Winnability {
    if is_plain(map) {
        return Winnability::Winnable;
    }
    let cells = map.width() as usize * map.height() as usize;
    if !budget.can_afford(cells * STEPS_TO_BEGIN) {
        return Winnability::Undecided;
    }
    match search(&Game::new(map.clone()), Aim::AnyWin, budget) {
        Ok(_) => Winnability::Winnable,
        Err(NoSolution::Impossible) => Winnability::Hopeless,
        Err(NoSolution::OutOfMemory) => Winnability::OutOfMemory,
        Err(_) => Winnability::Undecided,
    }
}

/// Whether every route on this map is a win.
fn is_plain(map: &Map) -> bool {
    !map.has_enemies() && !map.has_terrain()
}

/// Runs each round that `game` needs.
fn search(game: &Game, aim: Aim, budget: &mut Budget) -> Result<Solution, NoSolution> {
    if game.outcome() == Outcome::Caught {
        return Err(NoSolution::Impossible);
    }
    let map = game.map();
    let share = match aim {
        Aim::AnyWin => 0.0,
        Aim::WinWithin(_) | Aim::FewestMoves => share_of_round(is_plain(map), budget),
    };
    let route = budget.stage(share, |budget| {
        shortest_route(map, game.player().cell(), game.coins(), budget)
    })?;
    let on_foot = walked(&route);
    if is_plain(map) || game.outcome() == Outcome::Won {
        return Ok(on_foot);
    }

    let mut quest = Quest::new(game.rehearsal(), aim, route.bound);
    if map.has_terrain() {
        let share = share_of_round(!map.has_enemies(), budget);
        budget.stage(share, |budget| explore(&mut quest, &route, budget));
    } else {
        quest.try_keys(on_foot.keys, budget);
    }
    if map.has_enemies() {
        quest = past_enemies(game, quest, aim, &route, budget);
    }
    let mut solution = quest.conclude()?;
    if !solution.is_optimal() && on_foot.limit.is_some() {
        // The route is what more time would have improved.
        solution.limit = on_foot.limit;
    }
    Ok(solution)
}

/// The share of what is left of the budget that a round may use.
fn share_of_round(is_last: bool, budget: &Budget) -> f64 {
    if is_last {
        return 1.0;
    }
    1.0 - SHARE_KEPT_BACK.min(budget.share_of(STEPS_KEPT_BACK))
}

/// The route as keys, which win a map that has neither terrain nor enemies.
fn walked(route: &Route) -> Solution {
    let steps = route.walk.steps.clone();
    let limit = if route.is_optimal() {
        None
    } else if route.walk.coins.len() > MAX_TABLE_COINS {
        Some(Limit::Coins)
    } else {
        Some(Limit::Time)
    };
    Solution {
        keys: steps.iter().copied().map(ScriptKey::Step).collect(),
        steps,
        bound: route.bound,
        limit,
    }
}

/// Searches the game itself. Waits and jumps cost no moves, so the rehearsal's win can nearly always
/// be had by timing alone.
fn past_enemies(
    game: &Game,
    rehearsal: Quest,
    aim: Aim,
    route: &Route,
    budget: &mut Budget,
) -> Quest {
    let mut quest = Quest::new(game.clone(), aim, rehearsal.bound);
    if let Some(plan) = rehearsal.best {
        quest.try_keys(plan.keys, budget);
        if quest.best.is_none() {
            quest.search(ON_RAILS, &mut Rails::new(game, &plan.waypoints), budget);
        }
    }
    explore(&mut quest, route, budget);
    quest
}

/// Looks for any win, then for better ones, and last for a proof.
fn explore(quest: &mut Quest, route: &Route, budget: &mut Budget) {
    if !quest.goes_on(budget) {
        return;
    }
    let mut route_guide = RouteGuide::new(quest.start.map(), &route.walk);
    // A limit on moves keeps the exact search small, so haste would only repeat its work.
    let is_small = matches!(quest.aim, Aim::WinWithin(_)) && quest.start.coins_left() <= FEW_COINS;
    if quest.best.is_none() && !is_small {
        quest.search(HASTY, &mut route_guide, budget);
    }
    if quest.start.coins_left() > FEW_COINS && quest.best_moves() > route.walk.moves() {
        quest.search(CAREFUL, &mut route_guide, budget);
    }
    drop(route_guide);

    if !quest.goes_on(budget) {
        return;
    }
    let mut table = CoinTable::new(&quest.start, budget);
    if quest.needs_waits() {
        quest.search(PATIENT, &mut table, budget);
    }
    quest.search(TICK_BY_TICK, &mut table, budget);
}
