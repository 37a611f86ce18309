//! A refused map, with its faults marked.

use super::{
    camera::Camera,
    marks::{draw_board_marks, draw_par_route},
    still::draw_still_over,
};
use crate::{
    draw::{raster::Canvas, theme::Theme, view::BoardMarks},
    map::Grid,
};

/// Fills the canvas with a refused map and its marks, with cells of this side.
pub fn faults(canvas: &mut Canvas, grid: &Grid, theme: Theme, marks: &BoardMarks, side: i32) {
    let camera = Camera::fitting(grid, canvas.size().into(), side);
    draw_faults(canvas, grid, theme, marks, &camera);
}

/// Covers the canvas's clip with a refused map and its marks, as `camera` sees them.
pub(crate) fn draw_faults(
    canvas: &mut Canvas,
    grid: &Grid,
    theme: Theme,
    marks: &BoardMarks,
    camera: &Camera,
) {
    draw_still_over(canvas, grid, theme, camera, |canvas| {
        draw_par_route(canvas, marks, camera)
    });
    draw_board_marks(canvas, marks, camera);
}
