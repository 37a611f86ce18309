//! The rules' units of time and space.

use serde::{Deserialize, Serialize};

use crate::map::Cell;

pub const TICKS_PER_SECOND: u32 = 60;
/// The side of a cell, in pixels.
pub const CELL: i32 = 64;

/// A count of ticks. One tick is one frame.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Ticks(pub u64);

/// A place on the map, in pixels from its top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub x: i32,
    pub y: i32,
}

impl From<Cell> for Position {
    /// The cell's top left corner.
    fn from(cell: Cell) -> Self {
        Self {
            x: cell.x as i32 * CELL,
            y: cell.y as i32 * CELL,
        }
    }
}
