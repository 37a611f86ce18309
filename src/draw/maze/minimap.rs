//! A map seen from so far away that cells are plain colours.

use image::imageops;

use super::{camera::Camera, scenery::Scenery};
use crate::{
    draw::{
        art::Art,
        palette::{GOLD, TEXT},
        raster::{Canvas, Colour, Frame, Rect},
        texture::Texture,
    },
    map::{Cell, Tile},
};

/// Up to this many coins each get a dot that is large enough to find.
const MAX_DOTS: usize = 20_000;
/// The side of a coin's dot where cells share a pixel.
const SHARED_DOT: i32 = 2;
/// How strongly the wall's colour shows where none, one or both of two sampled cells are walls.
const WALL_ALPHAS: [u8; 3] = [0, 128, 255];

pub(super) const PIT: Colour = Colour::rgb(0x0b_0812);
const CRACK: Colour = TEXT.with_alpha(48);
pub(super) const ICE: Colour = Colour::rgb(0x3d_93b4);
const CRATE: Colour = Colour::rgb(0xa8_683a);
const PLATE: Colour = Colour::rgb(0xf5_9ad8);
const SHUT_GATE: Colour = Colour::rgb(0xc0_48a4);
const OPEN_GATE: Colour = Colour::rgb(0x4f_9a48);

/// Draws the floor, walls, terrain and coins. The picture is painted again only when one of them
/// changes.
pub(super) fn draw_minimap(canvas: &mut Canvas, scenery: &Scenery, camera: &Camera) {
    let minimap = Minimap {
        scenery,
        are_gates_open: scenery.are_gates_open(),
        camera: Camera {
            map: camera.map.size().into(),
            ..*camera
        },
    };
    let what = (
        scenery.grid.serial(),
        camera,
        scenery.theme,
        scenery.changes,
        scenery.pit_being_filled,
        minimap.are_gates_open,
    );
    canvas.kept_picture(camera.map, what, |art, picture| {
        minimap.paint_cells(art, picture);
        if scenery.has_terrain {
            minimap.paint_terrain(picture);
        }
        if minimap.has_dots() {
            minimap.paint_dots(picture);
        }
    });
}

struct Minimap<'a> {
    scenery: &'a Scenery<'a>,
    are_gates_open: bool,
    /// This camera puts the map at the picture's top left.
    camera: Camera,
}

impl Minimap<'_> {
    /// Whether each coin gets a dot. If not, coins are sampled as walls are.
    fn has_dots(&self) -> bool {
        self.scenery.coin_count <= MAX_DOTS
    }

    /// Gives every pixel the colour of the cell, or cells, under it.
    fn paint_cells(&self, art: &Art, picture: &mut Frame) {
        let floor = average_colour(art, self.scenery.theme.floor());
        let wall = average_colour(art, self.scenery.theme.wall());
        let shades = WALL_ALPHAS.map(|alpha| wall.with_alpha(alpha).over(floor.pixel()));
        let side = self.camera.cell as usize;
        let mut last_row: &[u32] = &[];
        for (y, row) in picture.rows_mut(self.camera.map).enumerate() {
            if y % side == 0 {
                self.paint_row(row, (y / side) as u32, shades);
            } else {
                row.copy_from_slice(last_row);
            }
            last_row = row;
        }
    }

    /// Paints one line of pixels, with the shades for none, one or two walls.
    fn paint_row(&self, pixels: &mut [u32], row: u32, shades: [u32; 3]) {
        let walls = self.scenery.grid.walls();
        let shrink = self.camera.shrink as u32;
        let samples_coins = !self.has_dots();
        // Where cells share a pixel, two are sampled, as one could hit a wall every time.
        let apart = u32::from(shrink > 1);
        let colour_of = |column: u32| {
            let first = Cell::new(column * shrink, row * shrink);
            let second = Cell::new(first.x + apart, first.y + apart);
            let wall_count =
                usize::from(walls.contains(first)) + usize::from(walls.contains(second));
            // Coins are too many to foresee here, so both colours are at hand before the choice.
            let is_coin = samples_coins && self.scenery.coins.contains(second);
            [shades[wall_count], GOLD.pixel()][usize::from(is_coin)]
        };
        if self.camera.cell == 1 {
            // The largest maps come here, and filling a run of one pixel costs more than finding it.
            for (column, pixel) in (0..).zip(pixels) {
                *pixel = colour_of(column);
            }
        } else {
            for (column, run) in (0..).zip(pixels.chunks_mut(self.camera.cell as usize)) {
                run.fill(colour_of(column));
            }
        }
    }

    /// Colours the cells that have terrain. Where cells share a pixel, the one on the diagonal is
    /// sampled if the first has none, as the first could be a wall every time.
    fn paint_terrain(&self, picture: &mut Frame) {
        let Camera { map, cell, shrink } = self.camera;
        for row in 0..map.height / cell {
            for column in 0..map.width / cell {
                let first = Cell::new((column * shrink) as u32, (row * shrink) as u32);
                let mut colour = self.terrain_colour(first);
                if colour.is_none() && shrink > 1 {
                    colour = self.terrain_colour(Cell::new(first.x + 1, first.y + 1));
                }
                if let Some(colour) = colour {
                    picture.fill(Rect::new(column * cell, row * cell, cell, cell), colour);
                }
            }
        }
    }

    /// The colour of the crate or other terrain in `cell`, if there is any.
    fn terrain_colour(&self, cell: Cell) -> Option<Colour> {
        if self.scenery.crates.contains(cell) {
            return Some(CRATE);
        }
        match self.scenery.terrain_at(cell)? {
            Tile::Pit => Some(PIT),
            Tile::Crack => Some(CRACK),
            Tile::Ice => Some(ICE),
            Tile::Plate => Some(PLATE),
            Tile::Gate if self.are_gates_open => Some(OPEN_GATE),
            Tile::Gate => Some(SHUT_GATE),
            _ => None,
        }
    }

    fn paint_dots(&self, picture: &mut Frame) {
        let camera = &self.camera;
        let side = if camera.shrink > 1 {
            SHARED_DOT
        } else {
            camera.cell
        };
        for coin in self.scenery.coins.iter() {
            let dot = Rect::square(camera.place(coin), side);
            picture.fill(dot.intersect(camera.map), GOLD);
        }
    }
}

/// The colour of a texture seen from afar.
pub(super) fn average_colour(art: &Art, texture: Texture) -> Colour {
    let one_pixel = imageops::thumbnail(art.image(texture), 1, 1);
    Colour::from(one_pixel[(0, 0)])
}
