//! A map's par: the count of moves that a player is measured against.

use std::sync::atomic::AtomicBool;

use super::{
    budget::Budget,
    tour::{Route, TooLarge, shortest_route},
};
use crate::map::Map;

/// The work that goes into a par. Counted in steps, it gives the same par on every machine.
const PAR_STEPS: u64 = 1_000_000_000;

/// The route that sets a map's par: the shortest found, enemies aside.
pub fn par(map: &Map, cancelled: &AtomicBool) -> Result<Route, TooLarge> {
    let mut budget = Budget::steps(PAR_STEPS, cancelled);
    shortest_route(map, map.start(), map.coins(), &mut budget)
}
