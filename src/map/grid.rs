//! What stands where, whether or not that makes a valid map.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{cell_set::CellSet, tile::Tile};

/// A rectangle of tiles.
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    serial: u64,
    /// The cells of each tile but the first, the floor, which is whatever remains.
    layers: [CellSet; Tile::COUNT - 1],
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
        Self {
            serial: GRIDS_MADE.fetch_add(1, Ordering::Relaxed),
            layers: std::array::from_fn(|_| CellSet::new(width, height)),
        }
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

    /// The cells that hold `tile`, which must not be the floor.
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
