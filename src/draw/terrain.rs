//! The floor and the walls.

use rustc_hash::FxHashMap;

use super::{
    Art, Canvas, Frame, Rect, Size, Texture, Theme, camera::Camera, colour::INK, plan::Plan, sprite,
};
use crate::map::{Cell, CellSet, Grid};

/// A wall strip holds sets of five frames: a wall alone, in a row, in a column, at a crossing, and
/// enclosed. Each quarter of a cell is cut from the frame that suits its three neighbours.
const WALL_SHAPES: usize = 5;

/// One map as it is to be drawn.
#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub grid: &'a Grid,
    pub coins: &'a CellSet,
    pub coin_count: usize,
    /// The grid's coins that are not among `coins`.
    pub taken: &'a [Cell],
    pub theme: Theme,
    pub camera: Camera,
}

#[derive(Default)]
pub(super) struct Terrain {
    tiles: FxHashMap<(Theme, i32), Tiles>,
    pub plan: Plan,
}

struct Tiles {
    floors: Vec<Frame>,
    walls: Vec<Frame>,
}

impl Tiles {
    fn new(art: &Art, theme: Theme, side: i32) -> Self {
        let strip = |texture: Texture, below: &Frame| -> Vec<Frame> {
            let tile = |frame| {
                let mut tile = below.clone();
                sprite::scale(art, texture.frame(frame), below.size(), |y, row| {
                    let pixels = tile.span_mut(super::Point::new(0, y), row.len());
                    pixels.iter_mut().zip(row).for_each(|(pixel, colour)| *pixel = colour.over(*pixel));
                });
                tile
            };
            (0..art.frames(texture)).map(tile).collect()
        };
        let (floor, wall) = theme.floor_and_wall();
        let floors = strip(floor, &Frame::new(Size::new(side, side)));
        Self { walls: strip(wall, &floors[0]), floors }
    }

    fn draw(&self, frame: &mut Frame, walls: &CellSet, cell: Cell, rect: Rect, clip: Rect) {
        let is_wall = |dx, dy| {
            walls.contains(Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy)))
        };
        let variety = scatter(cell);
        if !is_wall(0, 0) {
            // Even frames and odd frames are the two shades of the checker.
            let floor = &self.floors[(2 * variety + (cell.x + cell.y) as usize % 2) % self.floors.len()];
            frame.copy(floor, rect.corner(), clip);
            if is_wall(0, -1) {
                frame.fill(Rect { height: rect.height / 8, ..rect }.intersect(clip), INK.with_alpha(72));
            }
        } else if !self.walls.len().is_multiple_of(WALL_SHAPES) {
            frame.copy(&self.walls[variety % self.walls.len()], rect.corner(), clip);
        } else {
            // Half the walls take the first set, so that ornaments stay rare.
            let set = (variety & 1) * (variety >> 1) % (self.walls.len() / WALL_SHAPES);
            let half = rect.width / 2;
            for (dy, y, height) in [(-1, rect.y, half), (1, rect.y + half, rect.height - half)] {
                let [left, right] = [-1, 1].map(|dx| match (is_wall(dx, 0), is_wall(0, dy)) {
                    (true, true) => 3 + usize::from(is_wall(dx, dy)),
                    (beside, along) => usize::from(beside) + 2 * usize::from(along),
                });
                let split = if left == right { rect.width } else { half };
                for (shape, x, width) in [(left, rect.x, split), (right, rect.x + split, rect.width - split)]
                {
                    let quarter = Rect::new(x, y, width, height).intersect(clip);
                    frame.copy(&self.walls[set * WALL_SHAPES + shape], rect.corner(), quarter);
                }
            }
        }
    }
}

/// A number that looks random but belongs to the cell.
pub(super) fn scatter(cell: Cell) -> usize {
    let mixed = (cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca6b)).rotate_left(13);
    (mixed.wrapping_mul(0xc2b2_ae35) >> 20) as usize
}

impl Canvas {
    /// Covers the whole clip: the map's tiles, and darkness round them.
    pub(super) fn floor_and_walls(&mut self, board: &Board) {
        let Board { camera, theme, .. } = *board;
        self.clip.around(camera.map).into_iter().for_each(|margin| self.fill(margin, INK));
        if !camera.shows_tiles() {
            return self.plan(board);
        }
        let Some(visible) = self.claim(camera.map, (board.grid.serial(), camera, theme)) else { return };
        let tiles = self
            .terrain
            .tiles
            .entry((theme, camera.cell))
            .or_insert_with(|| Tiles::new(&self.art, theme, camera.cell));
        let (first, end) = camera.cells_in(visible);
        for cell in (first.y..end.y).flat_map(|y| (first.x..end.x).map(move |x| Cell::new(x, y))) {
            let rect = Rect::square(camera.place(cell), camera.cell);
            tiles.draw(&mut self.frame, board.grid.walls(), cell, rect, visible);
        }
    }
}
