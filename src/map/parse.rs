//! Text to a grid, with every fault that shows without walking it.

use super::{
    Cell, Code, Fault, Grid, Place, Refusal, Rules, Tile,
    cell_set::TOP_ROW,
    refusal::Faults,
    text::{Shape, rows},
};

/// How many cells are read at once.
const RUN: usize = 32;

/// A closed rectangle with one player, one exit and some coins.
pub(super) struct Parsed {
    pub grid: Grid,
    pub start: Cell,
    pub exit: Cell,
}

pub(super) fn parse(text: &str, rules: Rules) -> Result<Parsed, Refusal> {
    let shape = Shape::of(text).ok_or(Fault::Empty)?;
    let mut scan = Scan {
        rules,
        // A ragged text gets no grid, which could be far larger than the text.
        grid: shape
            .rectangular
            .then(|| Grid::new(shape.width, shape.bottom + 1)),
        faults: Faults::default(),
        player: None,
        exit: None,
        any_coin: false,
        strays_in_row: 0,
        misspelt: [false; _],
    };
    for (y, row) in (0..).zip(rows(text)) {
        if row.is_empty() {
            scan.faults.add(Code::BlankLine, || Fault::BlankLine {
                at: Place::of(Cell::new(0, y)),
            });
        } else {
            scan.read_row(row, y);
            scan.check_outline(row, y, &shape);
        }
    }
    scan.finish()
}

struct Scan {
    rules: Rules,
    grid: Option<Grid>,
    faults: Faults,
    player: Option<Cell>,
    exit: Option<Cell>,
    any_coin: bool,
    strays_in_row: u32,
    /// The tiles that a bad character was meant to be, so that one slip is not reported again as its consequence.
    misspelt: [bool; Tile::Floor as usize],
}

impl Scan {
    /// Takes a run of cells at a time while they are floor, wall or coin, as nearly all are.
    fn read_row(&mut self, row: &str, y: u32) {
        self.strays_in_row = 0;
        let (runs, _) = row.as_bytes().as_chunks::<RUN>();
        let mut x = 0;
        for run in runs {
            if !self.read_plain_run(run, Cell::new(x, y)) {
                if !run.is_ascii() {
                    break;
                }
                (x..)
                    .zip(run)
                    .for_each(|(x, &byte)| self.read_cell(Cell::new(x, y), byte.into()));
            }
            x += RUN as u32;
        }
        // The end of the row; or all that follows a letter that is not ASCII, where bytes are no longer columns.
        (x..)
            .zip(row[x as usize..].chars())
            .for_each(|(x, letter)| self.read_cell(Cell::new(x, y), letter));
    }

    /// Works on eight characters in each word, and returns false if any is not 0, 1 or C.
    #[inline]
    fn read_plain_run(&mut self, run: &[u8; RUN], first: Cell) -> bool {
        const ZEROS: u64 = TOP_ROW * b'0' as u64;
        let words: [u64; RUN / 8] =
            std::array::from_fn(|index| u64::from_le_bytes(run.as_chunks().0[index]));
        // Two bits tell 0x30, 0x31 and 0x43 apart. Spelling the words from them shows up the rest.
        let spell = |spelling: fn(u64) -> u64| {
            words
                .iter()
                .fold(0, |wrong, &word| wrong | word ^ spelling(word))
                == 0
        };
        let (walls, coins) = if spell(|word| ZEROS | word & TOP_ROW) {
            (words.map(|word| word & TOP_ROW), None)
        } else if spell(|word| ZEROS + wall_bits(word) + coin_bits(word) * u64::from(b'C' - b'0')) {
            (words.map(wall_bits), Some(words.map(coin_bits)))
        } else {
            return false;
        };
        self.any_coin |= coins.is_some();
        if let Some(grid) = &mut self.grid {
            grid.layers[Tile::Wall as usize].insert_run(first, &walls);
            coins
                .iter()
                .for_each(|coins| grid.layers[Tile::Coin as usize].insert_run(first, coins));
        }
        true
    }

    #[inline]
    fn read_cell(&mut self, cell: Cell, letter: char) {
        let at = Place::of(cell);
        let Some(tile) = self.rules.tile(letter) else {
            self.strays_in_row += 1;
            if let Some(tile) = Tile::meant_by(letter, self.rules.bonus) {
                self.misspelt[tile as usize] = true;
            }
            let rules = self.rules;
            return self.faults.add(Code::BadCharacter, || Fault::BadCharacter {
                at,
                found: letter,
                rules,
            });
        };
        match (tile, self.player.map(Place::of), self.exit.map(Place::of)) {
            (Tile::Floor, ..) => return,
            (Tile::Coin, ..) => self.any_coin = true,
            (Tile::Player, None, _) => self.player = Some(cell),
            (Tile::Player, Some(first), _) => self
                .faults
                .add(Code::ExtraPlayer, || Fault::ExtraPlayer { at, first }),
            (Tile::Exit, _, None) => self.exit = Some(cell),
            (Tile::Exit, _, Some(first)) => self
                .faults
                .add(Code::ExtraExit, || Fault::ExtraExit { at, first }),
            _ => {}
        }
        if let Some(grid) = &mut self.grid {
            grid.layers[tile as usize].insert(cell);
        }
    }

    fn check_outline(&mut self, row: &str, y: u32, shape: &Shape) {
        let (width, usual) = (shape.width_of(row), shape.width);
        // Nothing but strays is no row at all, and with lone CRs for line endings it is several.
        if self.strays_in_row == width || (self.strays_in_row > 0 && row.contains('\r')) {
            return;
        }
        if !(width - self.strays_in_row..=width).contains(&usual) {
            let at = Place::of(Cell::new(width.min(usual), y));
            self.faults
                .add(Code::NotRectangular, || Fault::NotRectangular {
                    at,
                    width,
                    usual,
                });
        }
        let mut expect_wall = |x, letter, side| {
            if self
                .rules
                .tile(letter)
                .is_some_and(|tile| tile != Tile::Wall)
            {
                self.faults.add(Code::OpenWall, || Fault::OpenWall {
                    at: Place::of(Cell::new(x, y)),
                    side,
                });
            }
        };
        if y == shape.top || y == shape.bottom {
            let side = if y == shape.top { "top" } else { "bottom" };
            (0..usual)
                .zip(row.chars())
                .for_each(|(x, letter)| expect_wall(x, letter, side));
        } else {
            let mut letters = row.chars();
            letters
                .next()
                .into_iter()
                .for_each(|letter| expect_wall(0, letter, "left"));
            if let Some(letter) = letters.next_back().filter(|_| width == usual) {
                expect_wall(width - 1, letter, "right");
            }
        }
    }

    fn finish(mut self) -> Result<Parsed, Refusal> {
        for (present, tile, fault) in [
            (self.player.is_some(), Tile::Player, Fault::NoPlayer),
            (self.exit.is_some(), Tile::Exit, Fault::NoExit),
            (self.any_coin, Tile::Coin, Fault::NoCoin),
        ] {
            if !present && !self.misspelt[tile as usize] {
                self.faults.add(fault.code(), || fault);
            }
        }
        match (self.grid, self.player, self.exit) {
            (Some(grid), Some(start), Some(exit)) if self.faults.is_empty() => {
                Ok(Parsed { grid, start, exit })
            }
            (grid, ..) => {
                let drawable = grid.filter(|_| !self.faults.has(Code::BadCharacter));
                Err(self.faults.refuse(drawable))
            }
        }
    }
}

/// A 1 in each byte that is a C, given eight characters that are all 0, 1 or C.
#[inline]
fn coin_bits(word: u64) -> u64 {
    word >> 6 & TOP_ROW
}

/// The same for each byte that is a 1.
#[inline]
fn wall_bits(word: u64) -> u64 {
    word & TOP_ROW & !coin_bits(word)
}
