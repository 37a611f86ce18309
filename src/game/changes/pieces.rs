//! The tiles that come and go in play.

use super::change::BoardChange;
use crate::map::{Cell, CellSet, Map, Tile};

/// Where the coins, crates, pits and cracks are.
#[derive(Clone, Debug)]
pub(in crate::game) struct Pieces {
    pub coins: CellSet,
    pub coins_left: usize,
    pub crates: CellSet,
    pub pits: CellSet,
    pub cracks: CellSet,
}

impl Pieces {
    /// The pieces as the map was written.
    pub fn new(map: &Map) -> Self {
        // A map without terrain gets sets of no size, which take no memory.
        let terrain = |tile| {
            if map.has_terrain() {
                map.grid().all(tile).clone()
            } else {
                CellSet::new(0, 0)
            }
        };
        Self {
            coins: map.coins().clone(),
            coins_left: map.coin_count(),
            crates: terrain(Tile::Crate),
            pits: terrain(Tile::Pit),
            cracks: terrain(Tile::Crack),
        }
    }

    /// Makes a change, or takes it back if it has been made.
    #[inline]
    pub fn flip(&mut self, change: BoardChange) {
        change.flip_tiles(|tile, cell| self.flip_tile(tile, cell));
    }

    #[inline]
    fn flip_tile(&mut self, tile: Tile, cell: Cell) {
        let cells = match tile {
            Tile::Coin => &mut self.coins,
            Tile::Crate => &mut self.crates,
            Tile::Pit => &mut self.pits,
            Tile::Crack => &mut self.cracks,
            _ => unreachable!("no change flips {tile:?}"),
        };
        let has_come = cells.flip(cell);
        match (tile, has_come) {
            (Tile::Coin, true) => self.coins_left += 1,
            (Tile::Coin, false) => self.coins_left -= 1,
            _ => {}
        }
    }
}
