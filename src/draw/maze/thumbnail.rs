//! A small picture of a level, in which every kind of tile can be told by its shape.

use super::{
    backdrop::Silhouette,
    camera::{ART_CELL, Camera},
    minimap::{ICE, PIT, average_colour},
    still::{draw_board_at_rest, draw_still},
};
use crate::{
    draw::{
        palette::{INK, TEXT},
        raster::{Canvas, Colour, Rect},
        texture::Texture,
        theme::Theme,
    },
    map::{Cell, Direction, Grid, Tile},
};

/// The tiles that have an icon, in the order of the icons' strips.
const ICON_TILES: [Tile; 10] = [
    Tile::Crack,
    Tile::Ice,
    Tile::Crate,
    Tile::Plate,
    Tile::Gate,
    Tile::Coin,
    Tile::Exit,
    Tile::Player,
    Tile::Patroller,
    Tile::Chaser,
];

/// A strip of icons, and a side at which all its pixels are the same size.
struct IconSet {
    texture: Texture,
    side: i32,
}

/// These are in order of size, from the largest.
const ICON_SETS: [IconSet; 4] = [
    IconSet {
        texture: Texture::Icons,
        side: 14,
    },
    IconSet {
        texture: Texture::IconsSmall,
        side: 10,
    },
    IconSet {
        texture: Texture::Icons,
        side: 7,
    },
    IconSet {
        texture: Texture::IconsSmall,
        side: 5,
    },
];

/// This lifts the floor a little, so that a pit shows on the darkest.
const FLOOR_LIGHT: Colour = TEXT.with_alpha(14);
const WALL_FACE: Colour = INK.with_alpha(110);
const PIT_SIDE: Colour = TEXT.with_alpha(40);
/// A wall's face and a pit's far side are as tall as a cell's side divided by this.
const FACE_DIVISOR: i32 = 4;

/// Covers the canvas's clip with a picture of a grid. Cells that are too small for the game's art
/// are plain colours with icons, and those too small for icons are a minimap.
pub fn draw_thumbnail(canvas: &mut Canvas, grid: &Grid, theme: Theme, camera: &Camera) {
    let Some(icons) = ICON_SETS.iter().find(|set| set.side <= camera.cell) else {
        draw_still(canvas, grid, theme, camera);
        return;
    };
    let board = Silhouette::trimmed(grid);
    canvas.fill(canvas.clip(), INK);
    if camera.cell >= ART_CELL {
        draw_board_at_rest(canvas, grid, &board, theme, camera);
        return;
    }
    canvas.mention(camera.map, (grid.serial(), theme));
    canvas.undescribed(camera.map, |canvas| {
        let sketch = Sketch {
            grid,
            board: &board,
            floor: average_colour(canvas.art(), theme.floor()),
            wall: average_colour(canvas.art(), theme.wall()),
            icons,
        };
        for cell in camera.cells_touching(canvas.clip()) {
            if board.contains(cell) {
                sketch.draw_ground(canvas, cell, camera.square(cell));
                sketch.draw_icon(canvas, cell, camera.square(cell));
            }
        }
    });
}

/// A board in plain colours and icons.
struct Sketch<'a> {
    grid: &'a Grid,
    board: &'a Silhouette<'a>,
    floor: Colour,
    wall: Colour,
    icons: &'a IconSet,
}

impl Sketch<'_> {
    /// Fills a cell's `square` with wall, pit, ice or floor.
    fn draw_ground(&self, canvas: &mut Canvas, cell: Cell, square: Rect) {
        let face_height = square.height / FACE_DIVISOR;
        if self.has(Tile::Wall, cell) {
            canvas.fill(square, self.wall);
            let below = cell.step(Direction::Down);
            if !self.has(Tile::Wall, below) || !self.board.contains(below) {
                canvas.fill(square.below(square.bottom() - face_height), WALL_FACE);
            }
        } else if self.has(Tile::Pit, cell) {
            canvas.fill(square, PIT);
            if !self.has(Tile::Pit, cell.step(Direction::Up)) {
                canvas.fill(square.above(square.y + face_height), PIT_SIDE);
            }
        } else if self.has(Tile::Ice, cell) {
            canvas.fill(square, ICE);
        } else {
            canvas.fill(square, self.floor);
            canvas.fill(square, FLOOR_LIGHT);
        }
    }

    /// Draws the icon of the cell's tile, if it has one, in the middle of its `square`.
    fn draw_icon(&self, canvas: &mut Canvas, cell: Cell, square: Rect) {
        if let Some(frame) = ICON_TILES.iter().position(|&tile| self.has(tile, cell)) {
            let margin = (square.width - self.icons.side) / 2;
            let rect = Rect::square(square.corner().offset(margin, margin), self.icons.side);
            canvas.stretched(self.icons.texture.frame(frame as u32), rect);
        }
    }

    fn has(&self, tile: Tile, cell: Cell) -> bool {
        self.grid.all(tile).contains(cell)
    }
}
