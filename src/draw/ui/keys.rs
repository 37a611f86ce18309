//! Painting keys and their jobs.

use super::layout::KeyLayout;
use crate::draw::{
    palette::{DIM, EDGE, FACE, GOLD, INK, MAIN_FACE, TEAL, TEXT},
    raster::{Canvas, Rect},
    view::ButtonId,
};

/// Draws each key's name on a little key cap, with its job beside it. A key whose job is on its
/// cap is a button for a thumb.
pub(super) fn draw_keys(canvas: &mut Canvas, keys: &[KeyLayout], hovered: Option<ButtonId>) {
    for key in keys {
        canvas.fill(key.cap_shadow, INK);
        let is_lit = key.button.is_some() && key.button == hovered;
        if key.cap.holds(key.job.rect) {
            draw_button_face(canvas, key.cap, key.is_main, is_lit);
            canvas.text(&key.job, TEXT);
        } else if is_lit {
            draw_lit_key(canvas, key);
        } else {
            canvas.fill(key.cap, EDGE);
            canvas.text(&key.name, TEXT);
            canvas.text(&key.job, DIM);
        }
    }
}

/// Draws a key dark on light and underlines its job, so that it stands out without colour too.
fn draw_lit_key(canvas: &mut Canvas, key: &KeyLayout) {
    let underline = Rect {
        x: key.job.rect.x,
        width: key.job.rect.width,
        ..key.cap_shadow
    };
    canvas.fill(underline, GOLD);
    canvas.fill(key.cap, GOLD);
    canvas.text(&key.name, INK);
    canvas.text(&key.job, TEXT);
}

/// Draws a button for a thumb, with nothing on it.
pub(super) fn draw_button_face(canvas: &mut Canvas, face: Rect, is_main: bool, is_lit: bool) {
    let (border, inside) = if is_main {
        (TEAL, MAIN_FACE)
    } else {
        (EDGE, FACE)
    };
    if is_lit {
        canvas.card(face, 2, GOLD, inside);
    } else {
        canvas.card(face, 1, border, inside);
    }
}
