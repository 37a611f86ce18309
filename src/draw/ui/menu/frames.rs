//! Painting what the menu's pages share: the dimmed backdrop, and the frames of cards.

use crate::draw::{
    palette::{EDGE, GOLD, INK, PANEL, TEXT},
    raster::{Canvas, Colour, Rect},
    theme::Theme,
    ui::surroundings::draw_backdrop,
};

/// The backdrop is dimmed, so that the cards are the brightest things on a page.
const DUSK: Colour = INK.with_alpha(70);
const SHADOW: Colour = INK.with_alpha(150);
const SHADOW_DROP: i32 = 2;
const BORDER: i32 = 2;

/// Covers `area` with a theme's backdrop at dusk.
pub(super) fn draw_dusk(canvas: &mut Canvas, area: Rect, theme: Theme) {
    draw_backdrop(canvas, theme, area);
    canvas.fill(area, DUSK);
}

/// Draws a plain box that cannot be chosen.
pub(super) fn draw_plate(canvas: &mut Canvas, rect: Rect) {
    canvas.card(rect, 1, PANEL, PANEL);
}

/// Draws an empty card. The chosen one has a thick border, so it stands out without colour too.
pub(super) fn draw_frame(canvas: &mut Canvas, rect: Rect, is_chosen: bool) {
    canvas.notched_outline(rect.offset(0, SHADOW_DROP), SHADOW_DROP, SHADOW);
    if is_chosen {
        canvas.card(rect, BORDER, GOLD, EDGE);
    } else {
        canvas.card(rect, 1, EDGE, PANEL);
    }
}

/// The colour of a card's title.
pub(super) fn title_colour(is_chosen: bool) -> Colour {
    if is_chosen { GOLD } else { TEXT }
}
