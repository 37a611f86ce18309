//! The `.ber` format: text to a valid [`Map`] or a list of faults. Knows no ticks, pixels or files.

mod cell;
mod cell_set;
mod fault;
mod flood;
mod grid;
mod parse;
mod refusal;
mod rules;
mod search;
mod text;

use std::{fmt, sync::OnceLock};

pub use cell::{Cell, Direction};
pub use cell_set::CellSet;
pub use fault::{Code, Fault, MAX_BYTES, Place};
pub use flood::unreachable;
pub use grid::{Grid, Tile};
pub use refusal::{FAULTS_PER_KIND, Refusal};
pub use rules::{BadEnemyLetter, EnemyLetters, ExitRule, Rules};
pub use search::{Ground, Search};
pub use text::{decode, rows};

/// A map that can be won, enemies aside. The only way to get one is [`Map::parse`].
#[derive(Clone, Debug)]
pub struct Map {
    grid: Grid,
    rules: Rules,
    start: Cell,
    exit: Cell,
    coin_count: usize,
    has_enemies: bool,
    id: OnceLock<MapId>,
}

/// Who wants to enter a cell. They differ only at the exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Walker {
    /// The player, while coins remain.
    Collecting,
    /// The player, once the exit is open.
    Leaving,
    Enemy,
}

impl Map {
    pub fn parse(text: &str, rules: Rules) -> Result<Self, Refusal> {
        let parse::Parsed { grid, start, exit } = parse::parse(text, rules)?;
        let faults = flood::path_faults(&grid, start, exit, rules.exit);
        if !faults.is_empty() {
            return Err(faults.refuse(Some(grid)));
        }
        let has_enemies = rules.bonus
            && [Tile::Patroller, Tile::Chaser]
                .iter()
                .any(|&tile| grid.all(tile).count() > 0);
        Ok(Self {
            has_enemies,
            coin_count: grid.all(Tile::Coin).count(),
            grid,
            rules,
            start,
            exit,
            id: OnceLock::new(),
        })
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn width(&self) -> u32 {
        self.grid.width()
    }

    pub fn height(&self) -> u32 {
        self.grid.height()
    }

    pub fn start(&self) -> Cell {
        self.start
    }

    pub fn exit(&self) -> Cell {
        self.exit
    }

    pub fn coins(&self) -> &CellSet {
        self.grid.all(Tile::Coin)
    }

    pub fn coin_count(&self) -> usize {
        self.coin_count
    }

    pub fn has_enemies(&self) -> bool {
        self.has_enemies
    }

    /// The one test of whether a cell of the map may be entered.
    #[inline]
    pub fn is_passable(&self, cell: Cell, walker: Walker) -> bool {
        if cell != self.exit {
            return !self.grid.walls().contains(cell);
        }
        match walker {
            Walker::Collecting => self.rules.exit == ExitRule::Walkable,
            Walker::Leaving => true,
            Walker::Enemy => false,
        }
    }

    /// Names the grid, however its file was saved.
    pub fn id(&self) -> MapId {
        // 64-bit FNV-1a of the clean text. Replays and saved bests hold it, so it cannot change.
        let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
        *self
            .id
            .get_or_init(|| MapId(self.grid.to_text().bytes().fold(0xcbf2_9ce4_8422_2325, mix)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapId(pub u64);

impl fmt::Display for MapId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}
