//! Making a document larger or smaller at one side.
//!
//! A *line* is a row or a column. A side that is all wall moves, so lines come and go just inside
//! it. At any other side, a new line is a wall that closes it, and the outermost line is cut off.

use super::{
    area::Area,
    document::Document,
    error::EditError,
    limits::{MIN_SIDE, is_within_limits},
    paint::ONE_OF_A_KIND,
    sheet::Change,
};
use crate::map::{Cell, Direction, Tile};

impl Document {
    /// Adds `lines` rows or columns at a side, or takes them away if that is negative. It goes as
    /// far as it can, and then says what stopped it.
    pub fn resize(&mut self, side: Direction, lines: i32) -> Result<(), EditError> {
        let mut result = Ok(());
        for _ in 0..lines.unsigned_abs() {
            result = if lines > 0 {
                self.grow(side)
            } else {
                self.shrink(side)
            };
            if result.is_err() {
                break;
            }
        }
        self.covered = None;
        self.finish_edit();
        result
    }

    pub(super) fn grow(&mut self, side: Direction) -> Result<(), EditError> {
        self.add_line(side, self.is_closed(side))
    }

    /// Adds a line of floor inside the side's wall, or else a line of wall outside the side.
    pub(super) fn add_line(&mut self, side: Direction, is_inside: bool) -> Result<(), EditError> {
        let count = self.lines_towards(side);
        let whole = self.area();
        let length = if side.is_vertical() {
            whole.width()
        } else {
            whole.height()
        } as usize;
        if !is_within_limits(count as usize + 1, length) {
            return Err(EditError::TooLarge);
        }
        for y in 0..whole.height() {
            self.lengthen_row(Cell::new(whole.last.x, y), whole);
        }
        let mut symbols = vec![self.symbol_of(Tile::Wall); length];
        if is_inside && length > 2 {
            symbols[1..length - 1].fill(self.symbol_of(Tile::Floor));
        }
        let depth = u32::from(is_inside);
        let index = match side {
            Direction::Up | Direction::Left => depth,
            Direction::Down | Direction::Right => count - depth,
        } as usize;
        if side.is_vertical() {
            self.insert_row(index, symbols);
            return Ok(());
        }
        for (y, symbol) in symbols.into_iter().enumerate() {
            self.make(Change::Columns {
                y,
                old: index..index,
                new: vec![symbol],
            });
        }
        Ok(())
    }

    fn shrink(&mut self, side: Direction) -> Result<(), EditError> {
        if self.lines_towards(side) <= MIN_SIDE {
            return Err(EditError::TooSmall);
        }
        let doomed = self.line_at(side, u32::from(self.is_closed(side)));
        for tile in doomed.cells().filter_map(|cell| self.tile_at(cell)) {
            if ONE_OF_A_KIND.contains(&tile) {
                return Err(EditError::WouldLose(tile));
            }
        }
        if side.is_vertical() {
            self.remove_row(doomed.first.y as usize);
            return Ok(());
        }
        for cell in doomed.cells() {
            if self.symbol_at(cell).is_some() {
                let x = cell.x as usize;
                self.make(Change::Columns {
                    y: cell.y as usize,
                    old: x..x + 1,
                    new: Vec::new(),
                });
            }
        }
        Ok(())
    }

    /// How many lines lie between a side and the one opposite, both included.
    fn lines_towards(&self, side: Direction) -> u32 {
        if side.is_vertical() {
            self.height()
        } else {
            self.width()
        }
    }

    /// The line that has `depth` others between it and the outside.
    pub(super) fn line_at(&self, side: Direction, depth: u32) -> Area {
        let last = self.area().last;
        let row = |y| Area::between(Cell::new(0, y), Cell::new(last.x, y));
        let column = |x| Area::between(Cell::new(x, 0), Cell::new(x, last.y));
        match side {
            Direction::Up => row(depth),
            Direction::Down => row(last.y - depth),
            Direction::Left => column(depth),
            Direction::Right => column(last.x - depth),
        }
    }

    /// Whether a side is all wall, and has something on its inside.
    fn is_closed(&self, side: Direction) -> bool {
        let mut cells = self.line_at(side, 0).cells();
        self.lines_towards(side) > 1 && cells.all(|cell| self.tile_at(cell) == Some(Tile::Wall))
    }
}
