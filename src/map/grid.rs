//! What stands where, whether or not that makes a valid map.

use std::sync::atomic::{AtomicU64, Ordering};

use super::{cell::Cell, cell_set::CellSet, tile::Tile};

/// Terrain's tiles come last in the table of tiles, from this one on.
const FIRST_TERRAIN: usize = Tile::Pit as usize;

/// A rectangle of tiles.
#[derive(Clone, Debug, Eq)]
pub struct Grid {
    serial: u64,
    /// The cells of each tile before the terrain but the first, the floor, which is whatever remains.
    layers: [CellSet; FIRST_TERRAIN - 1],
    /// The cells of each terrain tile. Most maps have none, and so take no memory for it.
    terrain: Option<Box<[CellSet; Tile::COUNT - FIRST_TERRAIN]>>,
}

impl PartialEq for Grid {
    fn eq(&self, other: &Self) -> bool {
        self.layers == other.layers && self.terrain == other.terrain
    }
}

impl Grid {
    /// A grid that is all floor.
    pub(super) fn new(width: u32, height: u32) -> Self {
        static GRIDS_MADE: AtomicU64 = AtomicU64::new(0);
        Self {
            serial: GRIDS_MADE.fetch_add(1, Ordering::Relaxed),
            layers: empty_layers(width, height),
            terrain: None,
        }
    }

    /// A grid with these tiles, and floor elsewhere. Each cell must lie in it, and come only once.
    pub fn of_tiles(width: u32, height: u32, tiles: impl Iterator<Item = (Cell, Tile)>) -> Self {
        let mut grid = Self::new(width, height);
        for (cell, tile) in tiles {
            if tile != Tile::Floor {
                grid.all_mut(tile).insert(cell);
            }
        }
        grid
    }

    #[inline]
    pub fn has_terrain(&self) -> bool {
        self.terrain.is_some()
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
        static NO_CELLS: CellSet = CellSet::NO_SIZE;
        if !tile.is_terrain() {
            return &self.layers[tile as usize - 1];
        }
        match &self.terrain {
            Some(terrain) => &terrain[tile as usize - FIRST_TERRAIN],
            None => &NO_CELLS,
        }
    }

    /// The cells that hold `tile`, for the parser to add to. It must not be the floor.
    #[inline]
    pub(super) fn all_mut(&mut self, tile: Tile) -> &mut CellSet {
        if !tile.is_terrain() {
            return &mut self.layers[tile as usize - 1];
        }
        let width = self.width();
        let height = self.height();
        let terrain = self
            .terrain
            .get_or_insert_with(|| Box::new(empty_layers(width, height)));
        &mut terrain[tile as usize - FIRST_TERRAIN]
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

fn empty_layers<const COUNT: usize>(width: u32, height: u32) -> [CellSet; COUNT] {
    std::array::from_fn(|_| CellSet::new(width, height))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terrain_comes_last_in_the_table_of_tiles() {
        for tile in Tile::all() {
            assert_eq!(tile.is_terrain(), tile as usize >= FIRST_TERRAIN);
        }
    }
}
