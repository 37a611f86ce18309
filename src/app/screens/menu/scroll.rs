//! The arithmetic of moving about rows of cards, of which only some are in sight.

use std::ops::Range;

use crate::{app::input::Action, draw::GalleryShape, map::Direction};

/// A choice among at least one card, and the rows that are in sight. They always hold the choice.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scroll {
    shape: GalleryShape,
    count: usize,
    pub selected: usize,
    pub top_row: usize,
}

impl Scroll {
    /// The rows in sight start as near to `top_row` as the choice allows.
    pub fn new(shape: GalleryShape, count: usize, selected: usize, top_row: usize) -> Self {
        let mut scroll = Self {
            shape,
            count,
            selected,
            top_row,
        };
        scroll.select(selected);
        scroll
    }

    /// The indices of the cards in sight.
    pub fn in_sight(&self) -> Range<usize> {
        let first = self.top_row * self.shape.columns;
        first..self.count.min(first + self.shape.capacity())
    }

    /// Carries out an action that moves about, and ignores any other.
    pub fn perform(&mut self, action: Action) {
        let columns = self.shape.columns;
        let page = self.shape.rows as isize;
        let is_in_last_row = self.row() == self.last_row();
        match action {
            Action::Select(Direction::Left) => self.select(self.selected.saturating_sub(1)),
            Action::Select(Direction::Right) => self.select(self.selected + 1),
            Action::Select(Direction::Up) if self.row() > 0 => self.select(self.selected - columns),
            Action::Select(Direction::Down) if !is_in_last_row => {
                self.select(self.selected + columns)
            }
            Action::PreviousPage => self.turn_page(-page),
            Action::NextPage => self.turn_page(page),
            Action::SelectFirst => self.select(0),
            Action::SelectLast => self.select(self.count - 1),
            Action::Scroll(rows) => {
                self.show_from(self.top_row.saturating_add_signed(rows as isize))
            }
            _ => {}
        }
    }

    /// Brings a row as near to the top as it can come. The choice is dragged along if it must be.
    pub fn show_from(&mut self, row: usize) {
        self.top_row = row.min(self.last_top_row());
        let bottom_row = self.top_row + self.shape.rows - 1;
        self.select_row(self.row().clamp(self.top_row, bottom_row));
    }

    /// Moves both the choice and what is in sight by this many rows, as far as each can go.
    fn turn_page(&mut self, rows: isize) {
        self.top_row = self.top_row.saturating_add_signed(rows);
        self.select_row(self.row().saturating_add_signed(rows));
    }

    /// Moves the choice up or down its column.
    fn select_row(&mut self, row: usize) {
        let column = self.selected % self.shape.columns;
        self.select(row.min(self.last_row()) * self.shape.columns + column);
    }

    /// Chooses a card, or the last if there is no such card, and scrolls the least that shows it.
    fn select(&mut self, index: usize) {
        self.selected = index.min(self.count - 1);
        let highest = (self.row() + 1).saturating_sub(self.shape.rows);
        let lowest = self.row().min(self.last_top_row());
        self.top_row = self.top_row.clamp(highest, lowest);
    }

    fn row(&self) -> usize {
        self.selected / self.shape.columns
    }

    fn last_row(&self) -> usize {
        (self.count - 1) / self.shape.columns
    }

    /// The row that is at the top when the last one is at the foot.
    fn last_top_row(&self) -> usize {
        (self.last_row() + 1).saturating_sub(self.shape.rows)
    }
}
