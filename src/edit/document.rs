//! A map as it is being drawn: rows of characters that need not be valid, in the form of their file.
//!
//! The edits are in `paint.rs`, `clip.rs`, `resize.rs` and `mend.rs`. Each is one step of undo,
//! unless it is made between `begin_stroke` and `end_stroke`, where all of them make one step.

use std::sync::{Arc, OnceLock};

use super::{
    area::Area,
    encoding::Symbol,
    error::TooLargeToEdit,
    history::History,
    sheet::{Change, Row, Sheet},
};
use crate::map::{Cell, Grid, Map, Refusal, Rules, Tile};

/// A valid map with room to draw in.
pub(super) const NEW_LEVEL: &str = "\
1111111111111
1000000000001
1000000000001
10P000C000E01
1000000000001
1000000000001
1111111111111
";

#[derive(Clone, Debug)]
pub struct Document {
    sheet: Sheet,
    history: History,
    is_in_stroke: bool,
    /// The cell to which this stroke last brought the player or the exit, and what was there.
    pub(super) covered: Option<(Cell, Symbol)>,
    /// The tiles are worked out when they are first wanted after a change.
    grid: OnceLock<Arc<Grid>>,
}

impl Document {
    /// A small valid map under plain rules.
    pub fn new_level() -> Self {
        Self::new_level_under(Rules::default())
    }

    /// A small valid map under these rules.
    pub fn new_level_under(rules: Rules) -> Self {
        Self::from_bytes(NEW_LEVEL.as_bytes(), rules).expect("the new level is small")
    }

    /// Opens any file that is within the limits, whatever it holds.
    pub fn from_bytes(file: &[u8], rules: Rules) -> Result<Self, TooLargeToEdit> {
        let sheet = Sheet::read(file, rules)?;
        Ok(Self {
            sheet,
            history: History::new(),
            is_in_stroke: false,
            covered: None,
            grid: OnceLock::new(),
        })
    }

    /// The file to save. Whatever was not edited is as it was read, byte for byte.
    pub fn to_bytes(&self) -> Vec<u8> {
        self.sheet.to_bytes()
    }

    /// The text that a reader of the saved file would see.
    pub fn to_text(&self) -> String {
        self.sheet.symbols().map(Symbol::letter).collect()
    }

    pub fn to_map(&self) -> Result<Map, Refusal> {
        Map::parse(&self.to_text(), self.rules())
    }

    /// The tiles to draw. A stray letter, or a cell that a short row lacks, is floor here.
    pub fn grid(&self) -> &Arc<Grid> {
        self.grid.get_or_init(|| {
            let tiles = self
                .letters()
                .filter_map(|(cell, letter)| Some((cell, self.sheet.rules.tile(letter)?)));
            Arc::new(Grid::of_tiles(self.width(), self.height(), tiles))
        })
    }

    /// Names the content and the rules. Each edit gives a new number, and an undo the old one again.
    /// Documents that were opened separately never share one.
    pub fn revision(&self) -> u64 {
        self.history.revision()
    }

    pub fn rules(&self) -> Rules {
        self.sheet.rules
    }

    /// The width of the longest row. Even an empty document has one cell to paint in.
    pub fn width(&self) -> u32 {
        let widths = self.rows().iter().map(|row| row.cells.len() as u32);
        widths.max().unwrap_or(0).max(1)
    }

    pub fn height(&self) -> u32 {
        self.rows().len().max(1) as u32
    }

    /// All of the document's cells.
    pub fn area(&self) -> Area {
        Area::of(self.width(), self.height())
    }

    /// The character in a cell, unless its row ends before it.
    pub fn char_at(&self, cell: Cell) -> Option<char> {
        self.symbol_at(cell).map(Symbol::letter)
    }

    /// The tile in a cell, unless it has a stray letter or none.
    pub fn tile_at(&self, cell: Cell) -> Option<Tile> {
        self.sheet.rules.tile(self.char_at(cell)?)
    }

    /// Each cell that has a character, in reading order.
    pub fn letters(&self) -> impl Iterator<Item = (Cell, char)> {
        (0..).zip(self.rows()).flat_map(|(y, row)| {
            (0..)
                .zip(&row.cells)
                .map(move |(x, symbol)| (Cell::new(x, y), symbol.letter()))
        })
    }

    /// The letter with which this document writes a tile.
    pub fn letter_of(&self, tile: Tile) -> char {
        match tile {
            Tile::Patroller => self.sheet.patroller_letter,
            _ => tile.letter(),
        }
    }

    /// Makes the locked exit walkable if it is solid, and solid if it is walkable.
    pub fn toggle_exit_rule(&mut self) {
        let mut rules = self.rules();
        rules.exit = rules.exit.other();
        self.make(Change::Rules(Box::new(rules)));
        self.finish_edit();
    }

    /// Takes on all that `other` holds, as one step of undo.
    pub fn replace_with(&mut self, other: Self) {
        self.end_stroke();
        self.make(Change::Whole(Box::new(other.sheet)));
        self.finish_edit();
    }

    /// The rules for another text of this map: its own, with bonus rules on if the text needs them.
    pub fn rules_for(&self, text: &str) -> Rules {
        let rules = self.rules();
        let with_bonus = Rules {
            bonus: true,
            ..rules
        };
        if rules.veto.is_none() && with_bonus.finds_bonus_tiles_in(text) {
            with_bonus
        } else {
            rules
        }
    }

    /// Gathers the edits that follow into one step of undo.
    pub fn begin_stroke(&mut self) {
        self.end_stroke();
        self.is_in_stroke = true;
    }

    pub fn end_stroke(&mut self) {
        self.is_in_stroke = false;
        self.finish_edit();
    }

    /// Takes back the stroke so far, and leaves it open. A drag can so show its result as it goes.
    pub fn revert_stroke(&mut self) {
        self.history.drop_step(&mut self.sheet);
        self.covered = None;
        self.forget_grid();
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    /// Takes back the last step, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.end_stroke();
        self.forget_grid();
        self.history.undo(&mut self.sheet)
    }

    /// Makes the last undone step again, and says whether there was one.
    pub fn redo(&mut self) -> bool {
        self.end_stroke();
        self.forget_grid();
        self.history.redo(&mut self.sheet)
    }

    pub(super) fn rows(&self) -> &[Row] {
        &self.sheet.rows
    }

    pub(super) fn symbol_at(&self, cell: Cell) -> Option<Symbol> {
        let row = self.rows().get(cell.y as usize)?;
        row.cells.get(cell.x as usize).copied()
    }

    pub(super) fn symbol_of(&self, tile: Tile) -> Symbol {
        Symbol::Letter(self.letter_of(tile))
    }

    /// Makes a change that can be undone. Every edit comes down to this.
    pub(super) fn make(&mut self, change: Change) {
        self.history.make(change, &mut self.sheet);
        self.forget_grid();
    }

    pub(super) fn insert_row(&mut self, y: usize, cells: Vec<Symbol>) {
        let new = vec![self.sheet.new_row(cells)];
        self.make(Change::Rows { old: y..y, new });
    }

    pub(super) fn remove_row(&mut self, y: usize) {
        self.make(Change::Rows {
            old: y..y + 1,
            new: Vec::new(),
        });
    }

    fn forget_grid(&mut self) {
        self.grid = OnceLock::new();
    }

    /// Ends a step of undo, unless a stroke is still going on.
    pub(super) fn finish_edit(&mut self) {
        if !self.is_in_stroke {
            self.history.close_step();
            self.covered = None;
        }
    }
}
