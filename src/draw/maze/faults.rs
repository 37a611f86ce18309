//! A refused map, with its faults marked.

use super::{camera::Camera, still::draw_still};
use crate::{
    draw::{
        palette::{INK, RED, TEXT},
        raster::{Canvas, Colour, Rect},
        theme::Theme,
    },
    map::{Cell, CellSet, Fault, Grid},
};

const SHADE: Colour = INK.with_alpha(130);
const HATCH: Colour = RED.with_alpha(90);
/// Marks are drawn on a grid of this many dots to a cell's side, as the art is.
const DOTS: i32 = 16;

/// Fills the canvas with a refused map, with cells of this side. It shades the `unreachable`
/// cells, and draws a frame round each fault.
pub fn faults(
    canvas: &mut Canvas,
    grid: &Grid,
    theme: Theme,
    faults: &[Fault],
    unreachable: &CellSet,
    side: i32,
) {
    let camera = Camera::fitting(grid, canvas.size().into(), side);
    draw_faults(canvas, grid, theme, faults, unreachable, &camera);
}

/// Covers the canvas's clip with a refused map and its marks, as `camera` sees them.
pub(crate) fn draw_faults(
    canvas: &mut Canvas,
    grid: &Grid,
    theme: Theme,
    faults: &[Fault],
    unreachable: &CellSet,
    camera: &Camera,
) {
    draw_still(canvas, grid, theme, camera);
    for cell in unreachable.iter() {
        let square = camera.square(cell);
        canvas.fill(square, SHADE);
        hatch(canvas, square);
    }
    for place in faults.iter().filter_map(Fault::place) {
        let cell = Cell::new(place.column - 1, place.line - 1);
        frame(canvas, camera.square(cell));
    }
    for &tile in faults.iter().flat_map(Fault::suspects) {
        for cell in grid.all(tile).iter() {
            frame(canvas, camera.square(cell));
        }
    }
}

/// Draws slanting lines across a square, for those who cannot tell its shade from the floor.
fn hatch(canvas: &mut Canvas, square: Rect) {
    let side = square.width;
    let dot = side / DOTS;
    if dot == 0 {
        return;
    }
    for row in 0..DOTS {
        let diagonal = DOTS - 1 - row;
        for column in [diagonal, (diagonal + DOTS / 2) % DOTS] {
            let corner = square
                .corner()
                .offset(column * side / DOTS, row * side / DOTS);
            canvas.fill(Rect::square(corner, dot), HATCH);
        }
    }
}

/// Draws a red frame, with a thin light line inside it.
fn frame(canvas: &mut Canvas, square: Rect) {
    let dot = (square.width / DOTS).max(1);
    canvas.outline(square, 2 * dot, RED);
    canvas.outline(square.inset(2 * dot), dot / 2, TEXT);
}
