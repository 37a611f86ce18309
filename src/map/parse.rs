//! Text to a grid, with every fault that shows without walking it.

use super::{
    Cell, Code, Fault, Grid, Place, Refusal, Rules, Tile,
    refusal::Faults,
    text::{Shape, rows},
};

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
        grid: shape.rectangular.then(|| Grid::new(shape.width, shape.bottom + 1)),
        faults: Faults::default(),
        player: None,
        exit: None,
        any_coin: false,
        strays_in_row: 0,
        stray_ascii: [false; 128],
    };
    for (y, row) in (0..).zip(rows(text)) {
        if row.is_empty() {
            scan.faults.add(Code::BlankLine, || Fault::BlankLine { at: Place::of(Cell::new(0, y)) });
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
    /// The bad characters seen, so that one slip is not reported again as its consequence.
    stray_ascii: [bool; 128],
}

impl Scan {
    /// Takes eight cells at a time while they are floor, wall or coin, as nearly all are.
    fn read_row(&mut self, row: &str, y: u32) {
        self.strays_in_row = 0;
        let mut x = 0;
        for chunk in row.as_bytes().chunks(8) {
            let word = u64::from_le_bytes(chunk.try_into().unwrap_or_else(|_| padded(chunk)));
            if word & HIGH_BITS != 0 {
                // Not ASCII: from here on, bytes are no longer columns.
                let rest = row[x as usize..].chars();
                return (x..).zip(rest).for_each(|(x, letter)| self.read_cell(Cell::new(x, y), letter));
            }
            let (walls, coins) = (bytes_equal(word, b'1'), bytes_equal(word, b'C'));
            self.any_coin |= coins != 0;
            if let Some(grid) = &mut self.grid {
                grid.layers[Tile::Wall as usize].insert_eight(Cell::new(x, y), gather(walls));
                grid.layers[Tile::Coin as usize].insert_eight(Cell::new(x, y), gather(coins));
            }
            let mut others = !(walls | coins | bytes_equal(word, b'0')) & HIGH_BITS;
            while others != 0 {
                let offset = others.trailing_zeros() / 8;
                self.read_cell(Cell::new(x + offset, y), chunk[offset as usize].into());
                others &= others - 1;
            }
            x += 8;
        }
    }

    #[inline]
    fn read_cell(&mut self, cell: Cell, letter: char) {
        let at = Place::of(cell);
        let Some(tile) = self.rules.tile(letter) else {
            self.strays_in_row += 1;
            if let Some(seen) = self.stray_ascii.get_mut(letter as usize) {
                *seen = true;
            }
            let bonus = self.rules.bonus;
            return self.faults.add(Code::BadCharacter, || Fault::BadCharacter { at, found: letter, bonus });
        };
        match (tile, self.player.map(Place::of), self.exit.map(Place::of)) {
            (Tile::Floor, ..) => return,
            (Tile::Coin, ..) => self.any_coin = true,
            (Tile::Player, None, _) => self.player = Some(cell),
            (Tile::Player, Some(first), _) => {
                self.faults.add(Code::ExtraPlayer, || Fault::ExtraPlayer { at, first })
            }
            (Tile::Exit, _, None) => self.exit = Some(cell),
            (Tile::Exit, _, Some(first)) => {
                self.faults.add(Code::ExtraExit, || Fault::ExtraExit { at, first })
            }
            _ => {}
        }
        if let Some(grid) = &mut self.grid {
            grid.layers[tile as usize].insert(cell);
        }
    }

    fn check_outline(&mut self, row: &str, y: u32, shape: &Shape) {
        // With lone CRs for line endings, this "row" is really several.
        if self.strays_in_row > 0 && row.contains('\r') {
            return;
        }
        let (width, usual) = (shape.width_of(row), shape.width);
        if !(width - self.strays_in_row..=width).contains(&usual) {
            let at = Place::of(Cell::new(width.min(usual), y));
            self.faults.add(Code::NotRectangular, || Fault::NotRectangular { at, width, usual });
        }
        let mut expect_wall = |x, letter, side| {
            if self.rules.tile(letter).is_some_and(|tile| tile != Tile::Wall) {
                self.faults.add(Code::OpenWall, || Fault::OpenWall { at: Place::of(Cell::new(x, y)), side });
            }
        };
        if y == shape.top || y == shape.bottom {
            let side = if y == shape.top { "top" } else { "bottom" };
            (0..usual).zip(row.chars()).for_each(|(x, letter)| expect_wall(x, letter, side));
        } else {
            let mut letters = row.chars();
            letters.next().into_iter().for_each(|letter| expect_wall(0, letter, "left"));
            if let Some(letter) = letters.next_back().filter(|_| width == usual) {
                expect_wall(width - 1, letter, "right");
            }
        }
    }

    fn finish(mut self) -> Result<Parsed, Refusal> {
        for (present, lower_case, fault) in [
            (self.player.is_some(), 'p', Fault::NoPlayer),
            (self.exit.is_some(), 'e', Fault::NoExit),
            (self.any_coin, 'c', Fault::NoCoin),
        ] {
            if !present && !self.stray_ascii[lower_case as usize] {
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

const LOW_BITS: u64 = u64::from_le_bytes([0x01; 8]);
const HIGH_BITS: u64 = u64::from_le_bytes([0x80; 8]);

/// The end of a row, filled up with floor, which leaves no mark.
fn padded(chunk: &[u8]) -> [u8; 8] {
    std::array::from_fn(|index| chunk.get(index).copied().unwrap_or(b'0'))
}

/// Sets the high bit of each byte of an ASCII `word` that equals `letter`.
#[inline]
fn bytes_equal(word: u64, letter: u8) -> u64 {
    // Only a byte that the XOR made zero leaves the high bit standing.
    (HIGH_BITS - (word ^ (LOW_BITS * u64::from(letter)))) & HIGH_BITS
}

/// Packs the high bits of eight bytes into one byte.
#[inline]
fn gather(high_bits: u64) -> u8 {
    ((high_bits >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
