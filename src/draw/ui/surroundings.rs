//! A theme's backdrop on a screen that has no board.

use crate::draw::{
    maze::{ART_CELL, fill_with_backdrop},
    raster::{Canvas, Rect, Zoom},
    theme::Theme,
};

/// Covers `rect`, which is in the dots of the canvas's zoom, with a theme's backdrop. Each of the
/// art's pixels is one dot.
pub fn draw_backdrop(canvas: &mut Canvas, theme: Theme, rect: Rect) {
    let area = canvas.zoom().pixels(rect);
    let cell = ART_CELL * canvas.zoom().factor();
    canvas.zoomed(Zoom::NONE, |canvas| {
        fill_with_backdrop(canvas, theme, area, cell);
    });
}
