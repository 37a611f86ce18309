//! A map under construction, which need not be valid yet.

use crate::map::{Cell, Direction, Ground, Search, Tile, Walker};

/// A rectangle of tiles, row by row. Its outermost cells, the border, always stay walls.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Draft {
    pub width: u32,
    pub height: u32,
    tiles: Vec<Tile>,
}

impl Draft {
    /// A draft that is all wall.
    pub fn solid(width: u32, height: u32) -> Self {
        Self {
            width,
            height,
            tiles: vec![Tile::Wall; width as usize * height as usize],
        }
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }

    #[inline]
    pub fn get(&self, cell: Cell) -> Tile {
        self.tiles[self.index(cell)]
    }

    #[inline]
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        let index = self.index(cell);
        self.tiles[index] = tile;
    }

    pub fn is_wall(&self, cell: Cell) -> bool {
        self.get(cell) == Tile::Wall
    }

    /// How many cells hold `tile`.
    pub fn count(&self, tile: Tile) -> usize {
        self.tiles.iter().filter(|&&found| found == tile).count()
    }

    /// The tiles of row `y` that lie within the border.
    pub fn row_inside(&self, y: u32) -> &[Tile] {
        &self.tiles[self.index(Cell::new(1, y))..self.index(Cell::new(self.width - 1, y))]
    }

    /// Whether `cell` lies within the border.
    pub fn is_inside(&self, cell: Cell) -> bool {
        (1..self.width - 1).contains(&cell.x) && (1..self.height - 1).contains(&cell.y)
    }

    /// The cells within the border, in reading order.
    pub fn inside(&self) -> impl Iterator<Item = Cell> + use<> {
        let Self { width, height, .. } = *self;
        (1..height - 1).flat_map(move |y| (1..width - 1).map(move |x| Cell::new(x, y)))
    }

    /// The cells that are not walls, in reading order.
    pub fn open_cells(&self) -> Vec<Cell> {
        self.inside().filter(|&cell| !self.is_wall(cell)).collect()
    }

    /// How many of the four cells beside `cell` are walls.
    pub fn walls_beside(&self, cell: Cell) -> usize {
        Direction::ALL
            .into_iter()
            .filter(|&way| self.is_wall(cell.step(way)))
            .count()
    }

    /// The cells that can be reached from `origin`, nearest first.
    pub fn reachable_from<'a>(&self, origin: Cell, search: &'a mut Search) -> &'a [Cell] {
        search.start(origin);
        search.exhaust(self)
    }

    /// The draft as the text of a `.ber` file.
    pub fn to_text(&self) -> String {
        let mut text = String::with_capacity(self.tiles.len() + self.height as usize);
        for row in self.tiles.chunks(self.width as usize) {
            text.extend(row.iter().map(|tile| tile.letter()));
            text.push('\n');
        }
        text
    }
}

impl Ground for Draft {
    fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    /// The exit counts as solid, so that the map can be won under either exit rule.
    #[inline]
    fn is_passable(&self, cell: Cell, _: Walker) -> bool {
        !matches!(self.get(cell), Tile::Wall | Tile::Exit)
    }
}
