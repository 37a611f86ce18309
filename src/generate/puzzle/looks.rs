//! How far a map is from looking drawn by hand.

use crate::{
    generate::draft::Draft,
    map::{Cell, Tile},
};

/// Two cells that touch only at a corner look as untidy as this many corners.
const DIAGONAL_TOUCH: i32 = 6;

/// The corners in the outline of all the cells that hold `tile`. Plain shapes have few.
pub(super) fn raggedness(draft: &Draft, tile: Tile) -> i32 {
    let holds = |x, y| draft.get(Cell::new(x, y)) == tile;
    let mut corners = 0;
    for y in 1..draft.height {
        for x in 1..draft.width {
            // These are the four cells round one point of the grid, in reading order.
            let square = [
                holds(x - 1, y - 1),
                holds(x, y - 1),
                holds(x - 1, y),
                holds(x, y),
            ];
            corners += match square {
                [true, false, false, true] | [false, true, true, false] => DIAGONAL_TOUCH,
                // One cell, or three, make a corner.
                _ => square.iter().filter(|&&is_held| is_held).count() as i32 % 2,
            };
        }
    }
    corners
}
