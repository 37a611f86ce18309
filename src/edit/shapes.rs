//! The cells that each drawing tool covers.

use super::{area::Area, document::Document};
use crate::map::{Cell, CellSet, Direction};

/// The cells from one to another, both included. Each shares a side with the one before, so a line
/// of floor can be walked. A pencil draws this between the pointer's places, and so leaves no gaps.
pub fn line(from: Cell, to: Cell) -> Vec<Cell> {
    let columns = u64::from(from.x.abs_diff(to.x));
    let rows = u64::from(from.y.abs_diff(to.y));
    let across = if to.x < from.x {
        Direction::Left
    } else {
        Direction::Right
    };
    let along = if to.y < from.y {
        Direction::Up
    } else {
        Direction::Down
    };
    let mut cell = from;
    let mut cells = vec![cell];
    while cell != to {
        let columns_done = u64::from(cell.x.abs_diff(from.x));
        let rows_done = u64::from(cell.y.abs_diff(from.y));
        // The true line leaves this cell by whichever of its sides it meets first.
        let meets_column_first = (2 * columns_done + 1) * rows < (2 * rows_done + 1) * columns;
        cell = cell.step(if meets_column_first { across } else { along });
        cells.push(cell);
    }
    cells
}

/// The outline of the box that has these two cells at opposite corners.
pub fn box_outline(one: Cell, other: Cell) -> Vec<Cell> {
    Area::between(one, other).border().collect()
}

impl Document {
    /// The cells that a fill from `start` covers: all that are joined to it and hold the same.
    /// `start` comes last, so that is where a player or an exit would be put.
    pub fn region(&self, start: Cell) -> Vec<Cell> {
        let whole = self.area();
        if !whole.contains(start) {
            return Vec::new();
        }
        let letter = self.char_at(start);
        let mut seen = CellSet::new(whole.width(), whole.height());
        seen.insert(start);
        let mut cells = vec![start];
        let mut done = 0;
        while let Some(&cell) = cells.get(done) {
            done += 1;
            for next in Direction::ALL.map(|direction| cell.step(direction)) {
                if whole.contains(next) && !seen.contains(next) && self.char_at(next) == letter {
                    seen.insert(next);
                    cells.push(next);
                }
            }
        }
        cells.reverse();
        cells
    }
}
