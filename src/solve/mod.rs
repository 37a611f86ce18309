//! Shortest routes, lower bounds, and inputs that win. Knows no windows or files.

mod budget;
mod play;
mod tour;

use std::sync::atomic::AtomicBool;

pub use budget::Budget;
pub use play::{NoSolution, Solution, solve};
pub use tour::{MAX_CELLS, MAX_TABLE_COINS, Route, TooLarge, Walk, shortest_route};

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
