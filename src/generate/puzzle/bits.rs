//! Sets of a small map's cells, each in one number.

use crate::{
    generate::draft::Draft,
    map::{Direction, Tile},
};

/// A bit for each cell within the border, row by row. One cell is a set with one bit.
pub(super) type CellBits = u128;

/// A row has this many bits. The last is never used, so that no step wraps into another row.
const ROW_BITS: u32 = 16;

/// The cells of `draft` that hold `tile`. Within its border it may have up to 15 by 8 cells.
pub(super) fn cells_with(tile: Tile, draft: &Draft) -> CellBits {
    let mut cells = 0;
    for y in 1..draft.height - 1 {
        let mut row: u16 = 0;
        for (x, &found) in draft.row_inside(y).iter().enumerate() {
            row |= u16::from(found == tile) << x;
        }
        cells |= CellBits::from(row) << ((y - 1) * ROW_BITS);
    }
    cells
}

/// The cell that lies one step this way. Beyond the map, that is a cell which no set has.
pub(super) fn beside(cell: CellBits, way: Direction) -> CellBits {
    match way {
        Direction::Up => cell >> ROW_BITS,
        Direction::Down => cell << ROW_BITS,
        Direction::Left => cell >> 1,
        Direction::Right => cell << 1,
    }
}

/// Whether `cell` is one of `cells`.
pub(super) fn has(cells: CellBits, cell: CellBits) -> bool {
    cells & cell != 0
}
