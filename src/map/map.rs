//! A map that has passed validation.

use std::{fmt, sync::OnceLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    access::{ExitRule, Walker},
    cell::Cell,
    cell_set::CellSet,
    faults::Refusal,
    grid::Grid,
    parse::{Parsed, path_faults, scan},
    rules::Rules,
    search::Ground,
    tile::Tile,
};

/// A map that can be won, enemies and terrain aside. The only way to get one is [`Map::parse`].
#[derive(Clone, Debug)]
pub struct Map {
    grid: Grid,
    rules: Rules,
    start: Cell,
    exit: Cell,
    coin_count: usize,
    has_enemies: bool,
    /// The id is worked out when it is first wanted, as checking a map does not need it.
    id: OnceLock<MapId>,
}

impl Map {
    /// Reads the text of a `.ber` file, or says everything that is wrong with it.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, Refusal> {
        let Parsed { grid, start, exit } = scan(text, rules)?;
        let faults = path_faults(&grid, start, exit, rules.exit);
        if !faults.is_empty() {
            return Err(faults.refuse(Some(grid)));
        }
        let has = |tile| !grid.all(tile).is_empty();
        Ok(Self {
            has_enemies: rules.bonus && (has(Tile::Patroller) || has(Tile::Chaser)),
            coin_count: grid.all(Tile::Coin).count(),
            grid,
            rules,
            start,
            exit,
            id: OnceLock::new(),
        })
    }

    /// This map with a locked exit that can be crossed, which cannot add a fault.
    pub fn with_walkable_exit(&self) -> Self {
        let mut copy = self.clone();
        copy.rules.exit = ExitRule::Walkable;
        copy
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

    pub fn has_terrain(&self) -> bool {
        self.grid.has_terrain()
    }

    /// Whether `walker` could ever be in a cell: it holds no tile that keeps `walker` out. Terrain
    /// counts as open to the player, so no real way is shorter than one that this allows.
    #[inline(always)]
    pub fn is_passable(&self, cell: Cell, walker: Walker) -> bool {
        // The table of tiles is a constant, so only the tiles that can block cost anything here.
        // Once this is inlined, so do only those that can block the caller's walker.
        for tile in Tile::all() {
            if tile.can_block() && !tile.admits(walker, self.rules.exit) && self.holds(tile, cell) {
                return false;
            }
        }
        true
    }

    /// Whether `cell` holds `tile`, which must not be the floor.
    #[inline]
    pub fn holds(&self, tile: Tile, cell: Cell) -> bool {
        match tile {
            // There is only one exit, and comparing is quicker than looking it up.
            Tile::Exit => cell == self.exit,
            _ if tile.is_terrain() && !self.has_terrain() => false,
            _ => self.grid.all(tile).contains(cell),
        }
    }

    /// Names the grid, however its file was saved.
    pub fn id(&self) -> MapId {
        *self.id.get_or_init(|| MapId::of(&self.grid))
    }

    pub fn key(&self) -> MapKey {
        MapKey {
            id: self.id(),
            exit: self.rules.exit,
        }
    }
}

/// A map travels as its text and its rules, and is validated again when it arrives.
impl Serialize for Map {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.grid.to_text(), self.rules).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Map {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (text, rules) = <(String, Rules)>::deserialize(deserializer)?;
        Self::parse(&text, rules).map_err(|_| de::Error::custom("the map is not valid"))
    }
}

impl Ground for Map {
    fn size(&self) -> (u32, u32) {
        (self.width(), self.height())
    }

    #[inline]
    fn is_passable(&self, cell: Cell, walker: Walker) -> bool {
        Map::is_passable(self, cell, walker)
    }
}

/// The number by which replays and saved bests refer to a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapId(pub u64);

impl MapId {
    /// The 64-bit FNV-1a hash of the grid's clean text. Stored files hold it, so it cannot change.
    fn of(grid: &Grid) -> Self {
        const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
        const PRIME: u64 = 0x100_0000_01b3;
        let mut hash = OFFSET_BASIS;
        for byte in grid.to_text().bytes() {
            hash = (hash ^ u64::from(byte)).wrapping_mul(PRIME);
        }
        Self(hash)
    }
}

impl fmt::Display for MapId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// A map with its exit rule. A win under one rule says nothing of the other, so bests and
/// unfinished games are kept by this.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapKey {
    pub id: MapId,
    pub exit: ExitRule,
}

/// Saved files are named by this text, so it cannot change.
impl fmt::Display for MapKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.id, self.exit.name())
    }
}
