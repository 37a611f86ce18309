//! The line that a patroller walks.

use std::ops::Range;

use crate::map::{Cell, Direction, Ground, Walker};

/// A whole row or column of a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Lane {
    Row(u32),
    Column(u32),
}

impl Lane {
    /// The lane that one stays in when going `forward` from `cell`.
    pub fn through(cell: Cell, forward: Direction) -> Self {
        if forward.is_vertical() {
            Self::Column(cell.x)
        } else {
            Self::Row(cell.y)
        }
    }
}

/// A straight run of cells that an enemy may enter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PatrolLine {
    /// The left or top end.
    first: Cell,
    /// The way along it from its first cell, which is right or down.
    pub(super) forward: Direction,
    /// The steps from its first cell to its last.
    pub(super) steps: u32,
}

impl PatrolLine {
    /// The line that a patroller starting at `cell` walks.
    pub fn patrolled_from(map: &impl Ground, cell: Cell) -> Self {
        let across = Self::through(map, cell, Direction::Right);
        let down = Self::through(map, cell, Direction::Down);
        Self::longer(across, down)
    }

    /// The line that a patroller prefers: the longer, or on a tie the one across.
    pub(super) fn longer(across: Self, down: Self) -> Self {
        if across.steps >= down.steps {
            across
        } else {
            down
        }
    }

    /// The longest line through `cell` that runs in the direction `forward`.
    pub(super) fn through(map: &impl Ground, cell: Cell, forward: Direction) -> Self {
        let first = last_open_cell(map, cell, forward.opposite());
        let last = last_open_cell(map, cell, forward);
        Self {
            first,
            forward,
            steps: first.manhattan(last),
        }
    }

    /// The row or column that the line lies in.
    pub(super) fn lane(&self) -> Lane {
        Lane::through(self.first, self.forward)
    }

    /// The columns that it covers if it runs across, and otherwise the rows.
    pub(super) fn span(&self) -> Range<u32> {
        let start = match self.lane() {
            Lane::Row(_) => self.first.x,
            Lane::Column(_) => self.first.y,
        };
        start..start + self.steps + 1
    }

    /// Whether any of it lies from `min` up to but not including `max`.
    pub(in crate::game) fn crosses(&self, min: Cell, max: Cell) -> bool {
        let last = self.cell(self.steps);
        self.first.x < max.x && self.first.y < max.y && last.x >= min.x && last.y >= min.y
    }

    /// Its cells, from first to last.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..=self.steps).map(move |index| self.cell(index))
    }

    /// The cell that is `index` steps from the first.
    pub(super) fn cell(&self, index: u32) -> Cell {
        let (dx, dy) = self.forward.offset();
        Cell::new(
            self.first.x + dx as u32 * index,
            self.first.y + dy as u32 * index,
        )
    }

    /// How many steps one of its cells is from the first.
    pub(super) fn index_of(&self, cell: Cell) -> u32 {
        self.first.manhattan(cell)
    }

    /// Whether `cell` is one of its cells.
    pub(super) fn holds(&self, cell: Cell) -> bool {
        let index = self.index_of(cell);
        index <= self.steps && self.cell(index) == cell
    }
}

/// Where an enemy that goes straight on from `cell` has to stop.
fn last_open_cell(map: &impl Ground, mut cell: Cell, direction: Direction) -> Cell {
    while map.is_passable(cell.step(direction), Walker::Enemy) {
        cell = cell.step(direction);
    }
    cell
}
