//! Where in a text a fault is.

use std::fmt;

use crate::map::cell::Cell;

/// A place in a text, counted from 1, in characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place {
    pub line: u32,
    pub column: u32,
}

impl Place {
    /// The place of a cell's character in its map's text.
    pub fn of(cell: Cell) -> Self {
        Self {
            line: cell.y + 1,
            column: cell.x + 1,
        }
    }

    /// The cell whose character is at this place in a map's text.
    pub fn cell(self) -> Cell {
        Cell::new(self.column - 1, self.line - 1)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
