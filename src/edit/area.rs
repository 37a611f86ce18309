//! A rectangle of cells.

use crate::map::Cell;

/// It holds at least one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    /// The top left cell.
    pub first: Cell,
    /// The bottom right cell.
    pub last: Cell,
}

impl Area {
    /// The area that has these two cells at opposite corners.
    pub fn between(one: Cell, other: Cell) -> Self {
        Self {
            first: Cell::new(one.x.min(other.x), one.y.min(other.y)),
            last: Cell::new(one.x.max(other.x), one.y.max(other.y)),
        }
    }

    /// All the cells of a grid of this size.
    pub fn of(width: u32, height: u32) -> Self {
        Self::between(Cell::new(0, 0), Cell::new(width - 1, height - 1))
    }

    pub fn width(self) -> u32 {
        self.last.x - self.first.x + 1
    }

    pub fn height(self) -> u32 {
        self.last.y - self.first.y + 1
    }

    pub fn contains(self, cell: Cell) -> bool {
        (self.first.x..=self.last.x).contains(&cell.x)
            && (self.first.y..=self.last.y).contains(&cell.y)
    }

    /// Whether a cell of this area is in its outermost ring.
    pub fn has_on_border(self, cell: Cell) -> bool {
        [self.first.x, self.last.x].contains(&cell.x)
            || [self.first.y, self.last.y].contains(&cell.y)
    }

    /// The cells of its outermost ring.
    pub fn border(self) -> impl Iterator<Item = Cell> {
        self.cells().filter(move |&cell| self.has_on_border(cell))
    }

    /// An area of this size that begins at `first`.
    pub fn moved_to(self, first: Cell) -> Self {
        let last = Cell::new(first.x + self.width() - 1, first.y + self.height() - 1);
        Self { first, last }
    }

    /// The part that lies in both areas, if any does.
    pub fn intersect(self, other: Self) -> Option<Self> {
        let first = Cell::new(
            self.first.x.max(other.first.x),
            self.first.y.max(other.first.y),
        );
        let last = Cell::new(self.last.x.min(other.last.x), self.last.y.min(other.last.y));
        (first.x <= last.x && first.y <= last.y).then_some(Self { first, last })
    }

    /// Its cells in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let columns = self.first.x..=self.last.x;
        (self.first.y..=self.last.y)
            .flat_map(move |y| columns.clone().map(move |x| Cell::new(x, y)))
    }
}
