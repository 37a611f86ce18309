//! Putting tiles in cells.

use super::{area::Area, document::Document, encoding::Symbol, error::EditError, sheet::Change};
use crate::map::{Cell, Rules, Tile};

/// The tiles of which a map has exactly one.
pub(super) const ONE_OF_A_KIND: [Tile; 2] = [Tile::Player, Tile::Exit];

/// The palette, which has every tile. The wall comes first, as drawing starts with it.
pub fn brushes() -> impl Iterator<Item = Tile> {
    let others = Tile::all().filter(|&tile| tile != Tile::Wall);
    [Tile::Wall].into_iter().chain(others)
}

impl Document {
    /// Paints those of `cells` that lie in the document. The player or the exit is moved to the last
    /// of them instead. A tile that needs bonus rules turns them on.
    pub fn paint(&mut self, cells: &[Cell], tile: Tile) -> Result<(), EditError> {
        if self.bonus_rules().tile(self.letter_of(tile)) != Some(tile) {
            return Err(EditError::LetterTaken(tile));
        }
        let whole = self.area();
        let mut inside = cells.iter().copied().filter(|&cell| whole.contains(cell));
        if ONE_OF_A_KIND.contains(&tile) {
            if let Some(cell) = inside.next_back() {
                self.bring(tile, cell, whole);
            }
        } else {
            for cell in inside {
                self.allow(self.symbol_of(tile));
                self.put(cell, self.symbol_of(tile), whole);
            }
        }
        self.finish_edit();
        Ok(())
    }

    /// Makes `cell` the only one that holds `tile`.
    fn bring(&mut self, tile: Tile, cell: Cell, whole: Area) {
        for old in self.cells_of(tile) {
            // A drag leaves the cells that it crosses as it found them.
            let left_behind = match self.covered {
                Some((covered, symbol)) if covered == old => symbol,
                _ => self.bare(old, whole),
            };
            if old != cell {
                self.put(old, left_behind, whole);
            }
        }
        if self.tile_at(cell) != Some(tile) {
            self.covered = self.symbol_at(cell).map(|symbol| (cell, symbol));
            self.put(cell, self.symbol_of(tile), whole);
        }
    }

    /// The cells that hold `tile`, which must not be the floor, in reading order.
    pub(super) fn cells_of(&self, tile: Tile) -> Vec<Cell> {
        self.grid().all(tile).iter().collect()
    }

    /// What an emptied cell of the `whole` document holds: floor, or wall on the border.
    pub(super) fn bare(&self, cell: Cell, whole: Area) -> Symbol {
        if whole.has_on_border(cell) {
            self.symbol_of(Tile::Wall)
        } else {
            self.symbol_of(Tile::Floor)
        }
    }

    /// Writes one cell of the `whole` document. A row that ends before it is lengthened.
    pub(super) fn put(&mut self, cell: Cell, symbol: Symbol, whole: Area) {
        if self.symbol_at(cell).is_none() {
            self.lengthen_row(cell, whole);
        }
        if self.symbol_at(cell) != Some(symbol) {
            self.make(Change::Cell(cell, symbol));
        }
    }

    /// Adds bare cells to the row of `last`, as far as that cell.
    pub(super) fn lengthen_row(&mut self, last: Cell, whole: Area) {
        if self.rows().is_empty() {
            self.insert_row(0, Vec::new());
        }
        let y = last.y as usize;
        let end = self.rows()[y].cells.len();
        let added = (end as u32..=last.x).map(|x| self.bare(Cell::new(x, last.y), whole));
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
