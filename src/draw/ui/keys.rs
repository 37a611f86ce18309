//! Painting keys and their jobs.

use super::layout::KeyLayout;
use crate::draw::{
    palette::{DIM, EDGE, INK, TEXT},
    raster::Canvas,
};

/// Draws each key's name on a little key cap, with its job beside it.
pub(super) fn draw_keys(canvas: &mut Canvas, keys: &[KeyLayout]) {
    for key in keys {
        canvas.fill(key.cap, EDGE);
        canvas.fill(key.cap_shadow, INK);
        canvas.text(&key.name, TEXT);
        canvas.text(&key.job, DIM);
    }
}
