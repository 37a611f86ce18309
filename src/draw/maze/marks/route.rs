//! The way that a click would walk, or is walking.

use super::label::draw_label;
use crate::{
    draw::{
        maze::camera::Camera,
        palette::{INK, TEXT},
        raster::{Canvas, Colour, Rect, Size},
    },
    map::Cell,
};

const DOT: Colour = TEXT.with_alpha(150);
/// On a minimap the dots are this large, so that they join into a line.
const SMALLEST_DOT: i32 = 2;
/// The frame round the destination is never smaller than this, however small the cell.
const SMALLEST_FRAME: i32 = 12;

/// Draws a dot on each cell of the way.
pub fn draw_route(canvas: &mut Canvas, route: &[Cell], camera: &Camera) {
    let side = (camera.cell / 8).max(SMALLEST_DOT);
    for &cell in route {
        let dot = Rect::centred(camera.square(cell).centre(), Size::new(side, side));
        canvas.fill(dot, DOT);
    }
}

/// Frames the route's last cell, and writes beside it how many moves away it is.
pub fn draw_destination(canvas: &mut Canvas, route: &[Cell], camera: &Camera) {
    let Some(&destination) = route.last() else {
        return;
    };
    let side = camera.cell.max(SMALLEST_FRAME);
    let frame = Rect::centred(camera.square(destination).centre(), Size::new(side, side));
    if !frame.overlaps(canvas.clip()) {
        return;
    }
    let line = (side / 16).max(1);
    canvas.notched_outline(frame.inset(-line), 2 * line, INK);
    canvas.notched_outline(frame, line, TEXT);
    draw_label(canvas, route.len(), frame.inset(-line));
}
