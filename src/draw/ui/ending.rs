//! Painting the screen after the last level of a world or a pack.

use super::{
    bar::draw_empty_bar, keys::draw_keys, layout::EndingLayout, surroundings::draw_backdrop,
    tally::draw_tally,
};
use crate::draw::{
    maze::beat,
    palette::{DIM, GOLD, PANEL, TEAL, TEXT},
    raster::{Canvas, Rect},
    texture::Texture,
    view::EndingView,
};

const PLATE_BORDER: i32 = 2;
const DOOR_FRAME_BEATS: u32 = 2;
const MASCOT_FRAME_BEATS: u32 = 3;
/// A star twinkles once in this many beats.
const STAR_PERIOD: u32 = 24;
const TWINKLE_FRAMES: u32 = 5;
/// Each star is this many beats ahead of the one before it.
const STAR_STAGGER: u32 = 7;

/// Fills the canvas with the ending.
pub fn ending_screen(canvas: &mut Canvas, ending: &EndingView) {
    let layout = EndingLayout::new(canvas.viewport(), canvas.font(), canvas.art(), ending);
    canvas.with_art(ending.art, |canvas| {
        canvas.zoomed(layout.zoom, |canvas| draw_ending(canvas, ending, &layout));
    });
}

fn draw_ending(canvas: &mut Canvas, ending: &EndingView, layout: &EndingLayout) {
    let beat = beat(ending.clock, canvas);
    draw_empty_bar(canvas, &layout.bar);
    draw_backdrop(canvas, ending.theme, layout.background);
    draw_stars(canvas, &layout.stars, beat);
    canvas.card(layout.plate, PLATE_BORDER, GOLD, PANEL);
    match &layout.heading {
        Some(heading) => canvas.text(heading, GOLD),
        None => canvas.sprite(Texture::Logo.frame(0), layout.crown),
    }
    canvas.text(&layout.cheer, TEAL);
    canvas.sprite(
        Texture::ExitOpen.frame(beat / DOOR_FRAME_BEATS),
        layout.door,
    );
    canvas.sprite(
        Texture::PlayerWin.frame(beat / MASCOT_FRAME_BEATS),
        layout.mascot,
    );
    draw_tally(canvas, &layout.tally);
    canvas.text(&layout.summary, TEXT);
    canvas.text(&layout.invitation, DIM);
    draw_keys(canvas, &layout.bar.row.keys, ending.hovered);
}

/// Draws the stars that are twinkling on this beat.
fn draw_stars(canvas: &mut Canvas, stars: &[Option<Rect>], beat: u32) {
    for (number, star) in (0..).zip(stars) {
        let frame = beat.wrapping_add(number * STAR_STAGGER) % STAR_PERIOD;
        if let Some(rect) = *star
            && frame < TWINKLE_FRAMES
        {
            canvas.sprite(Texture::Sparkle.frame(frame), rect);
        }
    }
}
