//! Putting tiles in cells.

use super::{area::Area, document::Document, encoding::Symbol, error::EditError, sheet::Change};
use crate::map::{Cell, Rules, Tile};

/// The tiles of which a map has exactly one.
pub(super) const ONE_OF_A_KIND: [Tile; 2] = [Tile::Player, Tile::Exit];

/// What an emptied cell of the `whole` document holds: floor, or wall on the border.
pub(super) fn bare(cell: Cell, whole: Area) -> Symbol {
    if whole.has_on_border(cell) {
        Symbol::Letter(Tile::Wall.letter())
    } else {
        Symbol::Letter(Tile::Floor.letter())
    }
}

impl Document {
    /// Paints those of `cells` that lie in the document. The player or the exit is moved to the last
    /// of them instead. A tile that needs bonus rules turns them on.
    pub fn paint(&mut self, cells: &[Cell], tile: Tile) -> Result<(), EditError> {
        if self.bonus_rules().tile(self.letter_of(tile)) != Some(tile) {
            return Err(EditError::LetterTaken(tile));
        }
        let whole = self.area();
        let symbol = self.symbol_of(tile);
        let Some(&last) = cells.iter().rfind(|&&cell| whole.contains(cell)) else {
            return Ok(());
        };
        if ONE_OF_A_KIND.contains(&tile) {
            self.bring(tile, last, whole);
        } else {
            self.allow(symbol);
            self.put(cells.iter().map(|&cell| (cell, symbol)));
        }
        self.finish_edit();
        Ok(())
    }

    /// Makes `cell` the only one that holds `tile`.
    fn bring(&mut self, tile: Tile, cell: Cell, whole: Area) {
        let mut left_behind = Vec::new();
        for old in self.cells_of(tile) {
            match self.covered {
                _ if old == cell => {}
                // A drag leaves the cells that it crosses as it found them.
                Some((covered, symbol)) if covered == old => left_behind.push((old, symbol)),
                _ => left_behind.push((old, bare(old, whole))),
            }
        }
        self.put(left_behind);
        if self.tile_at(cell) != Some(tile) {
            self.covered = self.symbol_at(cell).map(|symbol| (cell, symbol));
            self.put([(cell, self.symbol_of(tile))]);
        }
    }

    /// The cells that hold `tile`, which must not be the floor, in reading order.
    pub(super) fn cells_of(&self, tile: Tile) -> Vec<Cell> {
        self.grid().all(tile).iter().collect()
    }

    /// Writes those of the cells that lie in the document. A row that ends before one is lengthened.
    pub(super) fn put(&mut self, cells: impl IntoIterator<Item = (Cell, Symbol)>) {
        let whole = self.area();
        let mut changed = Vec::new();
        for (cell, symbol) in cells {
            if !whole.contains(cell) {
                continue;
            }
            if self.symbol_at(cell).is_none() {
                self.lengthen_row(cell, whole);
            }
            if self.symbol_at(cell) != Some(symbol) {
                changed.push((cell, symbol));
            }
        }
        if !changed.is_empty() {
            changed.shrink_to_fit();
            self.make(Change::Cells(changed));
        }
    }

    /// Adds bare cells to the row of `last`, as far as that cell.
    pub(super) fn lengthen_row(&mut self, last: Cell, whole: Area) {
        if self.rows().is_empty() {
            self.insert_row(0, Vec::new());
        }
        let y = last.y as usize;
        let end = self.rows()[y].cells.len();
        let added = (end as u32..=last.x).map(|x| bare(Cell::new(x, last.y), whole));
        let new: Vec<Symbol> = added.collect();
        if !new.is_empty() {
            self.make(Change::Columns {
                y,
                old: end..end,
                new,
            });
        }
    }

    /// Turns bonus rules on, if that is what `symbol` needs to be a tile.
    pub(super) fn allow(&mut self, symbol: Symbol) {
        let letter = symbol.letter();
        if self.rules().tile(letter).is_none() && self.bonus_rules().tile(letter).is_some() {
            self.make(Change::Rules(Box::new(self.bonus_rules())));
        }
    }

    fn bonus_rules(&self) -> Rules {
        Rules {
            bonus: true,
            veto: None,
            ..self.rules()
        }
    }
}
