//! A grid that is not being played: a thumbnail, or a faulty map with its faults marked.

use super::{
    Canvas, Rect, Texture, Theme,
    camera::Camera,
    colour::{INK, ORANGE, RED, TEAL, TEXT},
    terrain::Board,
    world::Figure,
};
use crate::map::{Cell, CellSet, Fault, Grid, Tile};

impl Canvas {
    pub(super) fn still(&mut self, grid: &Grid, theme: Theme, camera: Camera) {
        let coins = grid.all(Tile::Coin);
        let board = Board {
            grid,
            coins,
            coin_count: coins.count(),
            changes: Default::default(),
            theme,
            camera,
        };
        self.floor_and_walls(&board);
        if camera.shows_tiles() {
            self.coins(&board, 0);
        }
        for (tile, texture, colour) in [
            (Tile::Exit, Texture::ExitLocked, TEAL),
            (Tile::Patroller, Texture::Patroller, RED),
            (Tile::Chaser, Texture::ChaserAsleep, RED),
            (Tile::Player, Texture::PlayerIdle, ORANGE),
        ] {
            for cell in grid.all(tile).iter() {
                let figure = Figure {
                    look: texture.frame(0),
                    at: cell.into(),
                    height: 0,
                };
                if !camera.shows_tiles() {
                    self.fill(Rect::square(camera.place(cell), camera.cell), colour);
                } else if tile == Tile::Exit {
                    self.exit(cell, false, 0, &camera);
                } else {
                    self.shadow(&figure, &camera);
                    self.figure(&figure, &camera);
                }
            }
        }
    }
}

/// Fills the canvas with a refused map: `unreachable` cells shaded, and a frame round each fault.
pub fn faults(
    canvas: &mut Canvas,
    grid: &Grid,
    theme: Theme,
    faults: &[Fault],
    unreachable: &CellSet,
    side: i32,
) {
    let camera = Camera::fitting(grid, canvas.bounds(), side);
    let square = |cell: Cell| Rect::square(camera.place(cell), side);
    canvas.still(grid, theme, camera);
    for rect in unreachable.iter().map(square) {
        canvas.fill(rect, INK.with_alpha(130));
        // Hatching as well, for those who cannot tell the shade.
        let dot = side / 16;
        for step in (0..16).take_while(|_| dot > 0) {
            for x in [15 - step, (23 - step) % 16] {
                canvas.fill(
                    Rect::square(rect.corner().offset(x * side / 16, step * side / 16), dot),
                    RED.with_alpha(90),
                );
            }
        }
    }
    for place in faults.iter().filter_map(Fault::place) {
        let (rect, line) = (
            square(Cell::new(place.column - 1, place.line - 1)),
            (side / 16).max(1),
        );
        canvas.outline(rect, 2 * line, RED);
        canvas.outline(rect.inset(2 * line), line / 2, TEXT);
    }
}
