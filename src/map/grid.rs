//! What stands where, whether or not that makes a valid map.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{cell::Cell, cell_set::CellSet, tile::Tile};

/// A rectangle of tiles.
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    serial: u64,
    /// The cells of each tile but the first, the floor, which is whatever remains.
    layers: [CellSet; Tile::COUNT - 1],
    /// Most maps have no terrain, so its layers have no size until the first such tile is placed.
    has_terrain: bool,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.layers == other.layers
    }
}

impl Grid {
    /// A grid that is all floor.
    pub(super) fn new(width: u32, height: u32) -> Self {
        static GRIDS_MADE: AtomicU64 = AtomicU64::new(0);
        let mut grid = Self {
            serial: GRIDS_MADE.fetch_add(1, Ordering::Relaxed),
            layers: [CellSet::NO_SIZE; Tile::COUNT - 1],
            has_terrain: false,
        };
        for tile in Tile::all() {
            if tile != Tile::Floor && !tile.is_terrain() {
                *grid.all_mut(tile) = CellSet::new(width, height);
            }
        }
        grid
    }

    /// Puts a terrain tile in a cell.
    pub(super) fn place_terrain(&mut self, tile: Tile, cell: Cell) {
        if !self.has_terrain {
            self.make_room_for_terrain();
        }
        self.all_mut(tile).insert(cell);
    }

    /// Gives every terrain layer the grid's size, as play can turn one such tile into another.
    fn make_room_for_terrain(&mut self) {
        for tile in Tile::all().filter(|tile| tile.is_terrain()) {
            *self.all_mut(tile) = CellSet::new(self.width(), self.height());
        }
        self.has_terrain = true;
    }

    #[inline]
    pub fn has_terrain(&self) -> bool {
        self.has_terrain
    }

    /// A free key for caches: two grids with the same serial are the same.
    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn width(&self) -> u32 {
        self.walls().width()
    }

    pub fn height(&self) -> u32 {
        self.walls().height()
    }

    #[inline]
    pub fn walls(&self) -> &CellSet {
        self.all(Tile::Wall)
    }

    /// The cells that hold `tile`, which must not be the floor. On a grid without terrain, a terrain
    /// tile's set has no size.
    #[inline]
    pub fn all(&self, tile: Tile) -> &CellSet {
        &self.layers[tile as usize - 1]
    }

    /// The cells that hold `tile`, for the parser to add to. It must not be the floor.
    #[inline]
    pub(super) fn all_mut(&mut self, tile: Tile) -> &mut CellSet {
        &mut self.layers[tile as usize - 1]
    }

    /// The grid as a clean `.ber` file.
    pub fn to_text(&self) -> String {
        let mut empty_row = vec![Tile::Floor.letter() as u8; self.width() as usize];
        empty_row.push(b'\n');
        let mut text = empty_row.repeat(self.height() as usize);
        for tile in Tile::all().filter(|&tile| tile != Tile::Floor) {
            for cell in self.all(tile).iter() {
                text[cell.y as usize * empty_row.len() + cell.x as usize] = tile.letter() as u8;
            }
        }
        String::from_utf8(text).expect("tile letters are ASCII")
    }
}
