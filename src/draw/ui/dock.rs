//! Painting the buttons beside a game that is played by touch.

use super::{
    keys::draw_button_face,
    layout::{DockButtonLayout, DockLayout},
};
use crate::draw::{
    palette::{DIM, INK, PANEL, TEXT},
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
        let is_pressed = pressed.is_some() && place.button.button == pressed;
        draw_button(canvas, place, is_pressed);
    }
}

fn draw_button(canvas: &mut Canvas, place: &DockButtonLayout, is_pressed: bool) {
    let icon = place.button.icon;
    let is_main = icon == DockIcon::Jump;
    let face = place.room.inset(FACE_INSET);
    canvas.card(face.offset(0, 1), 1, INK, INK);
    draw_button_face(canvas, face, is_main, is_pressed);
    canvas.sprite(Texture::DockIcons.frame(icon as u32), place.icon);
    canvas.text(&place.word, if is_main { TEXT } else { DIM });
}
