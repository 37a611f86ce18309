//! Painting medals, and the count of each.

use super::layout::TallyLayout;
use crate::{
    draw::{
        palette::TEXT,
        raster::{Canvas, Rect},
        texture::Texture,
    },
    game::Medal,
};

pub(super) fn draw_tally(canvas: &mut Canvas, tally: &TallyLayout) {
    for column in &tally.columns {
        draw_medal(canvas, column.medal, column.icon);
        canvas.text(&column.count, TEXT);
    }
}

pub(super) fn draw_medal(canvas: &mut Canvas, medal: Medal, rect: Rect) {
    canvas.sprite(Texture::Medal.frame(medal as u32), rect);
}
