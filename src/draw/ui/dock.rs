//! Painting the buttons beside a game that is played by touch.

use super::layout::{DockButtonLayout, DockLayout};
use crate::draw::{
    palette::{DIM, EDGE, FACE, GOLD, INK, MAIN_FACE, PANEL, TEAL, TEXT},
    raster::Canvas,
    texture::Texture,
    view::{ButtonId, DockIcon},
};

/// The room between a button's face and the edge of what can be pressed.
const FACE_INSET: i32 = 2;

pub(super) fn draw_dock(canvas: &mut Canvas, dock: &DockLayout, pressed: Option<ButtonId>) {
    for plate in dock.plates {
        canvas.fill(plate, PANEL);
    }
    for place in &dock.buttons {
        draw_button(
            canvas,
            place,
            pressed.is_some() && place.button.button == pressed,
        );
    }
}

/// A button that is pressed sinks onto its shadow.
fn draw_button(canvas: &mut Canvas, place: &DockButtonLayout, is_pressed: bool) {
    let icon = place.button.icon;
    let (mut border, inside, word_colour) = match icon {
        DockIcon::Jump => (TEAL, MAIN_FACE, TEXT),
        _ => (EDGE, FACE, DIM),
    };
    let mut face = place.room.inset(FACE_INSET);
    canvas.card(face.offset(0, 1), 1, INK, INK);
    if is_pressed {
        face.y += 1;
        border = GOLD;
    }
    canvas.card(face, 1, border, inside);
    canvas.sprite(Texture::DockIcons.frame(icon as u32), place.icon);
    canvas.text(&place.word, word_colour);
}
