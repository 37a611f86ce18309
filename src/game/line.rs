//! The line that a patroller walks.

use crate::map::{Cell, Direction, Ground, Walker};

/// A straight run of open cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub(super) first: Cell,
    /// Right or down.
    pub(super) forward: Direction,
    /// The steps from its first cell to its last.
    pub(super) steps: u32,
}

impl Line {
    /// The line that a patroller starting at `cell` walks.
    pub fn patrolled_from(map: &impl Ground, cell: Cell) -> Self {
        Self::choose(|forward| Self::through(map, cell, forward))
    }

    /// The longer of the lines across and down; on a tie, across.
    pub(super) fn choose(measure: impl FnMut(Direction) -> Self) -> Self {
        let [across, down] = [Direction::Right, Direction::Down].map(measure);
        if across.steps >= down.steps {
            across
        } else {
            down
        }
    }

    /// The row or column that a line through `cell` lies in.
    pub(super) fn lane_of(cell: Cell, forward: Direction) -> (bool, u32) {
        (
            forward.is_vertical(),
            if forward.is_vertical() {
                cell.x
            } else {
                cell.y
            },
        )
    }

    pub(super) fn lane(&self) -> (bool, u32) {
        Self::lane_of(self.first, self.forward)
    }

    /// Whether any of it lies from `min` up to but not including `max`.
    pub(super) fn crosses(&self, min: Cell, max: Cell) -> bool {
        let (first, last) = (self.first, self.cell(self.steps));
        first.x < max.x && first.y < max.y && last.x >= min.x && last.y >= min.y
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..=self.steps).map(move |index| self.cell(index))
    }

    pub(super) fn through(map: &impl Ground, cell: Cell, forward: Direction) -> Self {
        let end = |direction| {
            let mut end = cell;
            while map.is_passable(end.step(direction), Walker::Enemy) {
                end = end.step(direction);
            }
            end
        };
        let first = end(forward.opposite());
        Self {
            first,
            forward,
            steps: first.manhattan(end(forward)),
        }
    }

    pub(super) fn cell(&self, index: u32) -> Cell {
        let (dx, dy) = self.forward.offset();
        Cell::new(
            self.first.x + dx as u32 * index,
            self.first.y + dy as u32 * index,
        )
    }

    pub(super) fn holds(&self, cell: Cell) -> bool {
        let index = self.first.manhattan(cell);
        index <= self.steps && self.cell(index) == cell
    }
}
