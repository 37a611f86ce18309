//! A map's par: the count of moves that a player is measured against.

use std::sync::{Arc, atomic::AtomicBool};

use super::{
    budget::Budget,
    play::{NoSolution, Solution, solve},
};
use crate::map::Map;

/// The work that goes into a par. Counted in steps, it gives the same par on every machine.
const PAR_STEPS: u64 = 1_000_000_000;

/// The win that sets a map's par: the shortest found.
pub fn par(map: &Arc<Map>, cancelled: &AtomicBool) -> Result<Solution, NoSolution> {
    solve(map, &mut Budget::steps(PAR_STEPS, cancelled))
}
