//! Painting the bar at the foot of the screen, and a game's status on it.

use std::fmt::Display;

use super::{
    keys::draw_keys,
    layout::{BarLayout, Counter, ObjectiveLayout, StatusLayout},
};
use crate::draw::{
    palette::{DIM, EDGE, GOLD, PANEL, TEAL, TEXT},
    raster::{Canvas, Colour},
    texture::Texture,
    view::ButtonId,
};

/// Draws the bar with nothing on it.
pub(super) fn draw_empty_bar(canvas: &mut Canvas, bar: &BarLayout) {
    canvas.fill(bar.edge, EDGE);
    canvas.fill(bar.body, PANEL);
}

/// Draws the bar with a game's figures, keys and title on it.
pub(super) fn draw_status(canvas: &mut Canvas, status: &StatusLayout, hovered: Option<ButtonId>) {
    draw_empty_bar(canvas, &status.bar);
    draw_counter(canvas, &status.moves, TEXT);
    if let Some(par) = &status.par {
        draw_counter(canvas, par, TEXT);
    }
    match &status.objective {
        ObjectiveLayout::Coins { icon, left } => {
            canvas.sprite(Texture::Coin.frame(0), *icon);
            draw_counter(canvas, left, GOLD);
        }
        ObjectiveLayout::Exit { icon, word } => {
            canvas.sprite(Texture::ExitOpen.frame(0), *icon);
            canvas.text(word, TEAL);
        }
    }
    draw_keys(canvas, &status.bar.row.keys, hovered);
    if let Some(title) = &status.title {
        canvas.text(title, TEXT);
    }
}

fn draw_counter(canvas: &mut Canvas, counter: &Counter<impl Display>, number_colour: Colour) {
    canvas.text(&counter.word, DIM);
    canvas.text(&counter.number, number_colour);
}
