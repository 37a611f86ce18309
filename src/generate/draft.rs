//! A map under construction, and the chance that shapes it.

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::map::{Cell, Direction, Ground, Search, Tile, Walker};

/// Only whole numbers from a stream that never changes, so a seed means the same map everywhere.
pub(super) struct Chance(Pcg32);

impl Chance {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    pub fn percent(&mut self, odds: usize) -> bool {
        self.below(100) < odds
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    /// Removes and returns any one item.
    pub fn draw<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        (!items.is_empty()).then(|| items.swap_remove(self.below(items.len())))
    }
}

#[derive(Clone)]
pub(super) struct Draft {
    pub width: u32,
    pub height: u32,
    tiles: Vec<Tile>,
}

impl Draft {
    pub fn solid(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            tiles: vec![Tile::Wall; width as usize * height as usize],
        }
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        self.tiles[(cell.y * self.width + cell.x) as usize]
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        self.tiles[(cell.y * self.width + cell.x) as usize] = tile;
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.get(cell) == Tile::Wall
    }

    pub fn is_inside(&self, cell: Cell) -> bool {
        (1..self.width - 1).contains(&cell.x) && (1..self.height - 1).contains(&cell.y)
    }

    /// The cells within the border.
    pub fn inside(&self) -> impl Iterator<Item = Cell> + use<> {
        let (width, height) = (self.width, self.height);
        (1..height - 1).flat_map(move |y| (1..width - 1).map(move |x| Cell::new(x, y)))
    }

    pub fn walls_beside(&self, cell: Cell) -> usize {
        Direction::ALL
            .into_iter()
            .filter(|&way| self.is_wall(cell.step(way)))
            .count()
    }

    /// The cells that can be reached from `origin`, nearest first.
    pub fn reach<'a>(&self, origin: Cell, search: &'a mut Search) -> &'a [Cell] {
        search.start(origin);
        search.exhaust(self)
    }

    pub fn to_text(&self) -> String {
        let rows = self.tiles.chunks(self.width as usize);
        rows.flat_map(|row| row.iter().map(|tile| tile.letter()).chain(['\n']))
            .collect()
    }
}

impl Ground for Draft {
    fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    #[inline]
    fn is_passable(&self, cell: Cell, _: Walker) -> bool {
        !matches!(self.get(cell), Tile::Wall | Tile::Exit)
    }
}
