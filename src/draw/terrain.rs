//! The floor and the walls.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    Art, Canvas, Frame, Point, Rect, Size, Texture, Theme, camera::Camera, colour::INK, plan::Plan,
    sprite,
};
use crate::map::{Cell, CellSet, Direction, Grid};

/// A wall strip holds sets of five frames: a wall alone, in a row, in a column, at a crossing, and
/// enclosed. Each quarter of a cell is cut from the frame that suits its three neighbours.
const WALL_SHAPES: usize = 5;

/// One map as it is to be drawn.
#[derive(Clone, Copy)]
pub(super) struct Board<'a> {
    pub grid: &'a Grid,
    pub coins: &'a CellSet,
    pub coin_count: usize,
    /// Stands for how play has changed the grid.
    pub changes: crate::game::Fingerprint,
    pub theme: Theme,
    pub camera: Camera,
}

#[derive(Default)]
pub(super) struct Terrain {
    tiles: FxHashMap<(Theme, i32), Tiles>,
    pub plan: Plan,
}

struct Tiles {
    /// First the floors, and then the walls.
    frames: Vec<Frame>,
    floors: usize,
    /// The pieces of the line being drawn, from left to right: a frame, and which of its columns.
    line: Vec<(usize, Range<usize>)>,
}

impl Tiles {
    fn new(art: &Art, theme: Theme, side: i32) -> Self {
        let strip = |texture: Texture, below: &Frame| -> Vec<Frame> {
            let tile = |frame| {
                let mut tile = below.clone();
                sprite::scale(art, texture.frame(frame), below.size(), |y, row| {
                    let pixels = tile.span_mut(Point::new(0, y), row.len());
                    pixels
                        .iter_mut()
                        .zip(row)
                        .for_each(|(pixel, colour)| *pixel = colour.over(*pixel));
                });
                tile
            };
            (0..art.frames(texture)).map(tile).collect()
        };
        let (floor, wall) = theme.floor_and_wall();
        let mut frames = strip(floor, &Frame::new(Size::new(side, side)));
        let floors = frames.len();
        frames.extend(strip(wall, &frames[0]));
        Self {
            frames,
            floors,
            line: Vec::new(),
        }
    }

    /// The frames for the left and right of a cell's upper (`dy` -1) or lower (1) half.
    fn halves(&self, walls: &CellSet, cell: Cell, dy: i32) -> [usize; 2] {
        let is_wall = |dx, dy| {
            walls.contains(Cell::new(
                cell.x.wrapping_add_signed(dx),
                cell.y.wrapping_add_signed(dy),
            ))
        };
        let (variety, wall_frames) = (scatter(cell), self.frames.len() - self.floors);
        if !is_wall(0, 0) {
            // Even frames and odd frames are the two shades of the checker.
            return [(2 * variety + (cell.x + cell.y) as usize % 2) % self.floors; 2];
        }
        if !wall_frames.is_multiple_of(WALL_SHAPES) {
            return [self.floors + variety % wall_frames; 2];
        }
        // Half the walls take the first set, so that ornaments stay rare.
        let set = (variety & 1) * (variety >> 1) % (wall_frames / WALL_SHAPES);
        let shape = |dx| match (is_wall(dx, 0), is_wall(0, dy)) {
            (true, true) => 3 + usize::from(is_wall(dx, dy)),
            (beside, along) => usize::from(beside) + 2 * usize::from(along),
        };
        [-1, 1].map(|dx| self.floors + set * WALL_SHAPES + shape(dx))
    }

    /// Goes line by line rather than tile by tile: memory that has gone cold since the last frame
    /// is much quicker to write in order.
    fn draw(&mut self, frame: &mut Frame, walls: &CellSet, camera: &Camera, clip: Rect) {
        let ((first, end), side) = (camera.cells_in(clip), camera.cell);
        for y in first.y..end.y {
            let cells = (first.x..end.x).map(|x| {
                (
                    Cell::new(x, y),
                    Rect::square(camera.place(Cell::new(x, y)), side),
                )
            });
            let top = camera.place(Cell::new(first.x, y)).y;
            for (dy, from, to) in [(-1, 0, side / 2), (1, side / 2, side)] {
                self.line.clear();
                for (cell, rect) in cells.clone() {
                    let [left, right] = self.halves(walls, cell, dy);
                    let split = if left == right { side } else { side / 2 };
                    for (tile, start, end) in [(left, 0, split), (right, split, side)] {
                        let (start, end) =
                            (start.max(clip.x - rect.x), end.min(clip.right() - rect.x));
                        self.line
                            .extend((start < end).then_some((tile, start as usize..end as usize)));
                    }
                }
                let band = Rect {
                    y: top + from,
                    height: to - from,
                    ..clip
                }
                .intersect(clip);
                for (row, mut pixels) in ((band.y - top) as usize..).zip(frame.rows_mut(band)) {
                    for (tile, columns) in &self.line {
                        let source =
                            &self.frames[*tile].pixels()[row * side as usize..][columns.clone()];
                        pixels
                            .split_off_mut(..source.len())
                            .expect("the pieces fill the line")
                            .copy_from_slice(source);
                    }
                }
            }
            for (_, rect) in cells.filter(|&(cell, _)| {
                !walls.contains(cell) && walls.contains(cell.step(Direction::Up))
            }) {
                frame.fill(
                    Rect {
                        height: side / 8,
                        ..rect
                    }
                    .intersect(clip),
                    INK.with_alpha(72),
                );
            }
        }
    }
}

/// A number that looks random but belongs to the cell.
pub(super) fn scatter(cell: Cell) -> usize {
    let mixed =
        (cell.x.wrapping_mul(0x9e37_79b1) ^ cell.y.wrapping_mul(0x85eb_ca6b)).rotate_left(13);
    (mixed.wrapping_mul(0xc2b2_ae35) >> 20) as usize
}

impl Canvas {
    /// Covers the whole clip: the map's tiles, and darkness round them.
    pub(super) fn floor_and_walls(&mut self, board: &Board) {
        let Board { camera, theme, .. } = *board;
        self.clip
            .around(camera.map)
            .into_iter()
            .for_each(|margin| self.fill(margin, INK));
        if !camera.shows_tiles() {
            return self.plan(board);
        }
        let Some(visible) = self.claim(camera.map, (board.grid.serial(), camera, theme)) else {
            return;
        };
        let tiles = self
            .terrain
            .tiles
            .entry((theme, camera.cell))
            .or_insert_with(|| Tiles::new(&self.art, theme, camera.cell));
        tiles.draw(&mut self.frame, board.grid.walls(), &camera, visible);
    }
}
