//! Text to a grid, with every fault that shows without walking it.

use super::{
    outline::TextOutline,
    plain_run::{PlainRun, RUN_LENGTH},
};
use crate::map::{
    cell::Cell,
    faults::{Code, Fault, Faults, Place, Refusal},
    grid::Grid,
    rules::Rules,
    text::rows,
    tile::Tile,
};

/// A closed rectangle with one player, one exit and some coins.
pub struct Parsed {
    pub grid: Grid,
    pub start: Cell,
    pub exit: Cell,
}

/// Reads every row of `text`, and refuses it if any fault was seen.
pub fn scan(text: &str, rules: Rules) -> Result<Parsed, Refusal> {
    let outline = TextOutline::of(text).ok_or(Fault::Empty)?;
    let mut scanner = Scanner::new(&outline, rules);
    for (y, row) in (0..).zip(rows(text)) {
        if row.is_empty() {
            let at = Place::of(Cell::new(0, y));
            scanner
                .faults
                .add(Code::BlankLine, || Fault::BlankLine { at });
        } else {
            scanner.read_row(row, y);
            scanner.check_outline(row, y, &outline);
        }
    }
    scanner.finish()
}

/// What has been found in the rows read so far.
struct Scanner {
    rules: Rules,
    /// A ragged text gets no grid, which could be far larger than the text.
    grid: Option<Grid>,
    faults: Faults,
    player: Option<Cell>,
    exit: Option<Cell>,
    has_coin: bool,
    bad_characters_in_row: u32,
    /// For each tile, whether a bad character was meant to be it. Such a tile is not also reported
    /// as missing.
    misspelt: [bool; Tile::COUNT],
}

impl Scanner {
    fn new(outline: &TextOutline, rules: Rules) -> Self {
        Self {
            rules,
            grid: outline
                .is_rectangular
                .then(|| Grid::new(outline.width, outline.bottom + 1)),
            faults: Faults::default(),
            player: None,
            exit: None,
            has_coin: false,
            bad_characters_in_row: 0,
            misspelt: [false; Tile::COUNT],
        }
    }

    /// Takes a run of cells at a time while they are floor, wall or coin, as nearly all are.
    /// Its loop is quicker in a function of its own, where it has the registers to itself.
    #[inline(never)]
    fn read_row(&mut self, row: &str, y: u32) {
        self.bad_characters_in_row = 0;
        let (runs, _) = row.as_bytes().as_chunks::<RUN_LENGTH>();
        let mut first_x = 0;
        for letters in runs {
            if let Some(run) = PlainRun::read(letters) {
                self.place_run(&run, Cell::new(first_x, y));
            } else if letters.is_ascii() {
                for (x, &byte) in (first_x..).zip(letters) {
                    self.read_cell(Cell::new(x, y), byte.into());
                }
            } else {
                // From here on a byte is not a column, so the rest is read by character.
                break;
            }
            first_x += RUN_LENGTH as u32;
        }
        for (x, letter) in (first_x..).zip(row[first_x as usize..].chars()) {
            self.read_cell(Cell::new(x, y), letter);
        }
    }

    /// Puts a run's walls and coins on the grid, from the cell `first` onward.
    #[inline]
    fn place_run(&mut self, run: &PlainRun, first: Cell) {
        if let Some(grid) = &mut self.grid {
            grid.all_mut(Tile::Wall).insert_run(first, &run.walls);
        }
        if let Some(coins) = &run.coins {
            self.has_coin = true;
            if let Some(grid) = &mut self.grid {
                grid.all_mut(Tile::Coin).insert_run(first, coins);
            }
        }
    }

    /// Puts one character's tile on the grid, or reports the character.
    #[inline]
    fn read_cell(&mut self, cell: Cell, letter: char) {
        const FLOOR: char = Tile::Floor.letter();
        const WALL: char = Tile::Wall.letter();
        match letter {
            FLOOR => {}
            WALL => self.place(Tile::Wall, cell),
            _ => self.read_rare_cell(cell, letter),
        }
    }

    /// Reads a character that is neither floor nor wall. It is kept apart so that those stay quick.
    #[inline(never)]
    fn read_rare_cell(&mut self, cell: Cell, letter: char) {
        let Some(tile) = self.rules.tile(letter) else {
            self.report_bad_character(cell, letter);
            return;
        };
        match tile {
            Tile::Coin => self.has_coin = true,
            Tile::Player => self.note_player(cell),
            Tile::Exit => self.note_exit(cell),
            _ => {}
        }
        self.place(tile, cell);
    }

    /// Puts a tile on the grid, if the text has one.
    #[inline]
    fn place(&mut self, tile: Tile, cell: Cell) {
        if let Some(grid) = &mut self.grid {
            grid.all_mut(tile).insert(cell);
        }
    }

    #[inline]
    fn report_bad_character(&mut self, cell: Cell, found: char) {
        self.bad_characters_in_row += 1;
        if let Some(tile) = Tile::meant_by(found, self.rules.bonus) {
            self.misspelt[tile as usize] = true;
        }
        self.faults.add(Code::BadCharacter, || Fault::BadCharacter {
            at: Place::of(cell),
            found,
            rules: self.rules,
        });
    }

    /// Remembers the first player, and reports any other.
    fn note_player(&mut self, cell: Cell) {
        match self.player {
            None => self.player = Some(cell),
            Some(first) => self.faults.add(Code::ExtraPlayer, || Fault::ExtraPlayer {
                at: Place::of(cell),
                first: Place::of(first),
            }),
        }
    }

    /// Remembers the first exit, and reports any other.
    fn note_exit(&mut self, cell: Cell) {
        match self.exit {
            None => self.exit = Some(cell),
            Some(first) => self.faults.add(Code::ExtraExit, || Fault::ExtraExit {
                at: Place::of(cell),
                first: Place::of(first),
            }),
        }
    }

    /// Checks the width of the row that was just read, and its part of the border.
    fn check_outline(&mut self, row: &str, y: u32, outline: &TextOutline) {
        let width = outline.width_of(row);
        let usual = outline.width;
        let bad = self.bad_characters_in_row;
        // A row of only bad characters is no row at all, and one with lone CRs is several.
        if bad == width || (bad > 0 && row.contains('\r')) {
            return;
        }
        // A row is let off if deleting some of its bad characters would make it fit.
        if !(width - bad..=width).contains(&usual) {
            let at = Place::of(Cell::new(width.min(usual), y));
            self.faults
                .add(Code::NotRectangular, || Fault::NotRectangular {
                    at,
                    width,
                    usual,
                });
        }

        let mut letters = row.chars();
        if y == outline.top || y == outline.bottom {
            let side = if y == outline.top { "top" } else { "bottom" };
            for (x, letter) in (0..usual).zip(letters) {
                self.expect_wall(Cell::new(x, y), letter, side);
            }
            return;
        }
        if let Some(first) = letters.next() {
            self.expect_wall(Cell::new(0, y), first, "left");
        }
        if width == usual
            && let Some(last) = letters.next_back()
        {
            self.expect_wall(Cell::new(width - 1, y), last, "right");
        }
    }

    /// Reports a gap if a character of the border is a tile other than the wall.
    #[inline]
    fn expect_wall(&mut self, cell: Cell, letter: char, side: &'static str) {
        if self
            .rules
            .tile(letter)
            .is_some_and(|tile| tile != Tile::Wall)
        {
            let at = Place::of(cell);
            self.faults
                .add(Code::OpenWall, || Fault::OpenWall { at, side });
        }
    }

    /// Reports that the map lacks `tile`, unless a bad character has already said as much.
    fn report_missing(&mut self, tile: Tile, fault: Fault) {
        if !self.misspelt[tile as usize] {
            self.faults.add(fault.code(), || fault);
        }
    }

    /// Reports what the map lacks, and gives the verdict.
    fn finish(mut self) -> Result<Parsed, Refusal> {
        if self.player.is_none() {
            self.report_missing(Tile::Player, Fault::NoPlayer);
        }
        if self.exit.is_none() {
            self.report_missing(Tile::Exit, Fault::NoExit);
        }
        if !self.has_coin {
            self.report_missing(Tile::Coin, Fault::NoCoin);
        }
        match (self.grid, self.player, self.exit) {
            (Some(grid), Some(start), Some(exit)) if self.faults.is_empty() => {
                Ok(Parsed { grid, start, exit })
            }
            // A grid with bad characters left out would be drawn wrong.
            _ if self.faults.has(Code::BadCharacter) => Err(self.faults.refuse(None)),
            (grid, ..) => Err(self.faults.refuse(grid)),
        }
    }
}
