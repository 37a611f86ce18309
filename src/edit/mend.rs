//! Putting right, in one step, every fault that needs no thought. Whether the player can get about
//! is left to the author.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{
    document::{Document, NEW_LEVEL},
    encoding::Symbol,
    limits::{MIN_SIDE, is_within_limits},
    paint::{ONE_OF_A_KIND, bare},
    sheet::Change,
};
use crate::map::{Cell, Code, Direction, Refusal, Tile};

/// Whether [`Document::mend`] deals with any of these faults.
pub fn can_mend(refusal: &Refusal) -> bool {
    // The faults that need no thought are those that are listed before this one.
    refusal.headline().code() < Code::NoPlate
}

impl Document {
    /// Makes the document a closed rectangle of known letters, with one player, one exit and a
    /// coin. No coin, enemy or terrain is lost. Returns whether anything changed.
    pub fn mend(&mut self) -> bool {
        let before = self.revision();
        self.split_rows_at_lone_crs();
        self.mend_letters();
        self.remove_blank_rows();
        if self.rows().is_empty() {
            for (y, row) in NEW_LEVEL.lines().enumerate() {
                self.insert_row(y, row.chars().map(Symbol::Letter).collect());
            }
        }
        self.even_out_rows();
        self.close_border();
        self.remove_doubles();
        self.add_what_is_missing();
        self.finish_edit();
        self.revision() != before
    }

    fn split_rows_at_lone_crs(&mut self) {
        let width = self.width() as usize;
        for y in (0..self.rows().len()).rev() {
            let cells = self.rows()[y].cells.clone();
            let parts: Vec<&[Symbol]> = cells.split(|symbol| symbol.letter() == '\r').collect();
            if !is_within_limits(width, self.rows().len() + parts.len() - 1) {
                continue;
            }
            for part in parts[1..].iter().rev() {
                self.insert_row(y + 1, part.to_vec());
            }
            self.rewrite_row(y, parts[0].to_vec());
        }
    }

    /// Writes each look-alike as it was meant. Any other stray goes if its row is too long with it,
    /// and is floor if not.
    fn mend_letters(&mut self) {
        let letters: Vec<(Cell, char)> = self.strays().collect();
        for &(_, letter) in &letters {
            self.allow(Symbol::Letter(letter));
        }
        let mut meant = Vec::new();
        for (cell, letter) in letters {
            if let Some(tile) = Tile::meant_by(letter, self.rules().bonus) {
                meant.push((cell, self.symbol_of(tile)));
            }
        }
        self.put(meant);
        let usual = self.usual_width();
        for y in 0..self.rows().len() {
            let old = &self.rows()[y].cells;
            let mut surplus = old.len().saturating_sub(usual);
            let mut cells = Vec::new();
            for &symbol in old {
                if self.is_tile(symbol) {
                    cells.push(symbol);
                } else if surplus > 0 {
                    surplus -= 1;
                } else {
                    cells.push(self.symbol_of(Tile::Floor));
                }
            }
            if !old.iter().any(|&symbol| self.is_tile(symbol)) {
                cells.clear();
            }
            self.rewrite_row(y, cells);
        }
    }

    /// Each cell whose character is no tile under the document's rules.
    pub fn strays(&self) -> impl Iterator<Item = (Cell, char)> {
        let rules = self.rules();
        self.letters()
            .filter(move |&(_, letter)| rules.tile(letter).is_none())
    }

    /// The cell after the last of each row that is shorter than the longest.
    pub fn short_row_ends(&self) -> Vec<Cell> {
        let width = self.width();
        let ends = (0..)
            .zip(self.rows())
            .map(|(y, row)| Cell::new(row.cells.len() as u32, y));
        ends.filter(|end| end.x < width).collect()
    }

    fn is_tile(&self, symbol: Symbol) -> bool {
        self.rules().tile(symbol.letter()).is_some()
    }

    /// The commonest width of the rows that hold only tiles. If there are none, as when commas part
    /// the cells, it is the most tiles that any row has.
    fn usual_width(&self) -> usize {
        let mut rows_by_width: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
        let mut most_tiles = 0;
        for (y, row) in self.rows().iter().enumerate() {
            let tiles = row
                .cells
                .iter()
                .filter(|&&symbol| self.is_tile(symbol))
                .count();
            most_tiles = most_tiles.max(tiles);
            if tiles > 0 && tiles == row.cells.len() {
                rows_by_width.entry(tiles).or_default().push(y);
            }
        }
        rows_by_width
            .into_iter()
            .max_by_key(|(_, rows)| (rows.len(), Reverse(rows[0])))
            .map_or(most_tiles, |(width, _)| width)
    }

    fn remove_blank_rows(&mut self) {
        for y in (0..self.rows().len()).rev() {
            if self.rows()[y].cells.is_empty() {
                self.remove_row(y);
            }
        }
    }

    /// Takes spare floor and wall from the right of long rows, and then lengthens the short ones.
    fn even_out_rows(&mut self) {
        let wall = self.symbol_of(Tile::Wall);
        let floor = self.symbol_of(Tile::Floor);
        let usual = self.usual_width();
        for y in 0..self.rows().len() {
            let mut cells = self.rows()[y].cells.clone();
            while cells.len() > usual
                && let [_, .., spare, _] = cells[..]
                && (spare == wall || spare == floor)
            {
                cells.remove(cells.len() - 2);
            }
            self.rewrite_row(y, cells);
        }
        let whole = self.area();
        for y in 0..whole.height() {
            let mut cells = self.rows()[y as usize].cells.clone();
            // A short row's last wall is its part of the border, and so moves out to it.
            if cells.len() < whole.width() as usize && cells.last() == Some(&wall) {
                cells.pop();
                self.rewrite_row(y as usize, cells);
            }
            self.lengthen_row(Cell::new(whole.last.x, y), whole);
        }
    }

    /// Walls up the gaps. A side that holds more than floor and wall gets a new wall outside it.
    fn close_border(&mut self) {
        for side in Direction::ALL {
            let is_bare = |cell| matches!(self.tile_at(cell), Some(Tile::Floor | Tile::Wall));
            if !self.line_at(side, 0).cells().all(is_bare) {
                // At the limit of size the side stays open, and its fault says so.
                _ = self.add_line(side, false);
            }
        }
        let mut gaps = Vec::new();
        for cell in self.area().border() {
            if self.tile_at(cell) == Some(Tile::Floor) {
                gaps.push((cell, self.symbol_of(Tile::Wall)));
            }
        }
        self.put(gaps);
    }

    fn remove_doubles(&mut self) {
        let whole = self.area();
        for tile in ONE_OF_A_KIND {
            let doubles = self.cells_of(tile).into_iter().skip(1);
            self.put(doubles.map(|cell| (cell, bare(cell, whole))));
        }
    }

    /// Puts a player on the first floor, a coin on the middle one and an exit on the last.
    fn add_what_is_missing(&mut self) {
        for tile in [Tile::Player, Tile::Exit, Tile::Coin] {
            if !self.cells_of(tile).is_empty() {
                continue;
            }
            let floor = self.make_room();
            let place = match tile {
                Tile::Player => floor.first(),
                Tile::Exit => floor.last(),
                _ => floor.get(floor.len() / 2),
            };
            if let Some(&cell) = place {
                self.put([(cell, self.symbol_of(tile))]);
            }
        }
    }

    /// The cells of floor. A map that has none is first made larger, as far as the limit allows.
    fn make_room(&mut self) -> Vec<Cell> {
        loop {
            let is_floor = |&cell: &Cell| self.tile_at(cell) == Some(Tile::Floor);
            let floor: Vec<Cell> = self.area().cells().filter(is_floor).collect();
            let side = if self.height() < MIN_SIDE {
                Direction::Down
            } else {
                Direction::Right
            };
            if !floor.is_empty() || self.grow(side).is_err() {
                return floor;
            }
        }
    }

    fn rewrite_row(&mut self, y: usize, new: Vec<Symbol>) {
        if self.rows()[y].cells != new {
            let old = 0..self.rows()[y].cells.len();
            self.make(Change::Columns { y, old, new });
        }
    }
}
