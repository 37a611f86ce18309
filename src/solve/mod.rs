//! Shortest routes, lower bounds, and inputs that win. Knows no windows or files.
//!
//! `route` decides what runs when, and is the place to start reading.

mod best;
mod bound;
mod budget;
mod corridors;
mod distances;
mod evade;
mod half_cuts;
mod improve;
mod regions;
mod route;
mod search;
mod simplex;
mod solution;
mod subtours;
mod walk;

use std::sync::atomic::AtomicBool;

pub use budget::Budget;
pub use route::{MAX_CELLS, MAX_TABLE_COINS, Route, TooLarge, shortest_route};
pub use solution::{NoSolution, Solution, solve};
pub use walk::Walk;

use crate::map::Map;

/// The work that goes into a par. Counted in steps, it gives the same par on every machine.
const PAR_STEPS: u64 = 1_000_000_000;

/// The route that sets a map's par: the shortest found, enemies aside.
pub fn par(map: &Map, cancelled: &AtomicBool) -> Result<Route, TooLarge> {
    shortest_route(
        map,
        map.start(),
        map.coins(),
        &mut Budget::steps(PAR_STEPS, cancelled),
    )
}
