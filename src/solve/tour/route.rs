//! The shortest route, enemies aside: from the map to a tour, and back to steps.
//!
//! A first route takes the nearest coin each time. If there is time for a table of distances, the
//! route becomes a tour, which `schedule` shortens and tries to prove the shortest.

use serde::{Deserialize, Serialize};

use super::{
    best_tour::{BestTour, match_parity},
    distances::{Distances, FIRST_COIN},
    schedule::{STEPS_TO_PICK, shorten_and_prove},
    spanning_tree::spanning_tree_bound,
    walk::{Walk, walk},
};
use crate::{
    map::{Cell, CellSet, Map},
    solve::budget::Budget,
};

/// The largest map that is searched at all.
pub const MAX_CELLS: u64 = 2048 * 2048;
/// With more coins there is no table of distances, and the route just takes the nearest each time.
pub const MAX_TABLE_COINS: usize = 4000;

/// The budget's steps to fill in each entry of the table.
const STEPS_TO_FILL: usize = 8;
/// Walking the final order costs at most about this many times what the first walk did.
const FINAL_WALK_COST: f64 = 1.2;

/// The share of what is left of the budget that may go into measuring distances.
const DISTANCES_SHARE: f64 = 0.6;

#[derive(Clone, Debug)]
pub struct Route {
    pub walk: Walk,
    /// No route has fewer moves.
    pub bound: u32,
}

impl Route {
    pub fn is_optimal(&self) -> bool {
        self.walk.moves() == self.bound
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("the map has {0} cells, and the solver's limit is {MAX_CELLS} (2048 by 2048)")]
pub struct TooLarge(u64);

/// The shortest way found from `from` through all of `coins` to the exit. A first route is
/// finished even if that takes more than the budget.
pub fn shortest_route(
    map: &Map,
    from: Cell,
    coins: &CellSet,
    budget: &mut Budget,
) -> Result<Route, TooLarge> {
    let cells = u64::from(map.width()) * u64::from(map.height());
    if cells > MAX_CELLS {
        return Err(TooLarge(cells));
    }
    let used_before = budget.used();
    let first = walk(map, from, coins, &[], budget);
    let coin_count = first.coins.len();
    if coin_count <= 1 {
        // There is no order to choose.
        return Ok(Route {
            bound: first.moves(),
            walk: first,
        });
    }
    budget.reserve(FINAL_WALK_COST * (budget.used() - used_before));
    let steps_per_entry = STEPS_TO_FILL + STEPS_TO_PICK;
    if coin_count > MAX_TABLE_COINS || !budget.can_afford(steps_per_entry * coin_count.pow(2)) {
        return Ok(with_simple_bound(first, from, map.exit()));
    }

    let distances = budget.stage(DISTANCES_SHARE, |budget| {
        Distances::measure(map, from, &first, budget)
    });
    let best = BestTour::new(&distances);
    best.raise_bound(spanning_tree_bound(&distances).into());
    shorten_and_prove(map, &best, budget);
    let order: Vec<Cell> = best.tour()[FIRST_COIN..]
        .iter()
        .map(|&coin| distances.cell(coin))
        .collect();
    Ok(Route {
        walk: walk(map, from, coins, &order, budget),
        bound: best.bound(),
    })
}

/// Gives a walk the bound that needs no table: each coin and the exit take a move, and no way to
/// the exit is shorter than one without walls.
fn with_simple_bound(walk: Walk, from: Cell, exit: Cell) -> Route {
    let stops = walk.coins.len() as u32 + 1;
    let bound = match_parity(stops.max(from.manhattan(exit)), walk.moves());
    Route { walk, bound }
}
