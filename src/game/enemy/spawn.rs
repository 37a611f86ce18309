//! An enemy is named by its *spawn*, the cell in which it started.

use crate::map::Cell;

/// A key that sorts spawns row by row, as every list of them is kept.
pub(super) fn reading_order(spawn: &Cell) -> (u32, u32) {
    (spawn.y, spawn.x)
}
