//! The marks of a verdict, on the board of a map that is being drawn.

use super::route::draw_route;
use crate::draw::{maze::camera::Camera, palette::RED, raster::Canvas, view::BoardMarks};

/// Draws the marks over a board that has been drawn already.
pub fn draw_board_marks(canvas: &mut Canvas, marks: &BoardMarks, camera: &Camera) {
    draw_route(canvas, &marks.route, camera);
    for &cell in &marks.faults {
        canvas.outline(camera.square(cell), (camera.cell / 8).max(1), RED);
    }
}
