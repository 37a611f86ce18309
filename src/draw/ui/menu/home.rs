//! Painting the menu's first page.

use super::frames::{draw_dusk, draw_frame, title_colour};
use crate::{
    draw::{
        maze::{ART_CELL, Camera, beat, draw_vista},
        palette::{DIM, EDGE, GOLD, INK, ORANGE, TEAL, TEXT},
        raster::{Canvas, Colour, Rect, Zoom},
        texture::{Look, Texture},
        ui::{
            bar::draw_empty_bar,
            editor::icon_of,
            keys::draw_keys,
            layout::{ExtraLayout, HomeLayout, NextUpLayout, PosterLayout},
            tally::draw_tally,
        },
        view::{Control, Emblem, Extra, HomeView, Poster, ToolKind},
    },
    game::Medal,
};

/// A poster's cells are as large as they can be with this many rows in sight.
const FEWEST_ROWS: i32 = 3;

/// Fills the canvas with the first page.
pub fn home_screen(canvas: &mut Canvas, home: &HomeView) {
    let layout = HomeLayout::new(canvas.viewport(), canvas.font(), canvas.art(), home);
    canvas.zoomed(layout.zoom, |canvas| draw_home(canvas, home, &layout));
}

fn draw_home(canvas: &mut Canvas, home: &HomeView, layout: &HomeLayout) {
    draw_dusk(canvas, layout.background, home.theme);
    draw_heading(canvas, layout, beat(home.clock, canvas));
    for (index, rect) in layout.choices().into_iter().enumerate() {
        draw_frame(canvas, rect, index == home.selected);
    }
    draw_next_up(canvas, &layout.next, home.selected == 0);
    let mut index = 1;
    for (poster, place) in home.posters.iter().zip(&layout.posters) {
        draw_glimpse(canvas, poster, place.picture, layout.zoom);
        draw_poster_words(canvas, poster, place, index == home.selected);
        index += 1;
    }
    for (extra, place) in home.extras.iter().zip(&layout.extras) {
        draw_extra(canvas, extra, place, index == home.selected);
        index += 1;
    }
    draw_empty_bar(canvas, &layout.bar);
    draw_keys(canvas, &layout.bar.row.keys, home.hovered);
}

fn draw_heading(canvas: &mut Canvas, layout: &HomeLayout, beat: u32) {
    canvas.sprite(Texture::PlayerIdle.frame(beat), layout.mascot);
    canvas.sprite(Texture::Logo.frame(0), layout.logo);
    if let Some(tagline) = &layout.tagline {
        canvas.text(tagline, TEXT);
    }
    if let Some(tally) = &layout.tally {
        draw_tally(canvas, tally);
    }
}

fn draw_next_up(canvas: &mut Canvas, next: &NextUpLayout, is_chosen: bool) {
    let colour = if is_chosen { GOLD } else { TEAL };
    canvas.card(next.button, 1, colour, colour);
    let sign = next.sign;
    for step in 0..sign.width {
        let column = Rect::new(sign.x + step, sign.y + step, 1, sign.height - 2 * step);
        canvas.fill(column, INK);
    }
    canvas.text(&next.verb, INK);
    canvas.text(&next.title, TEXT);
    if let Some(detail) = &next.detail {
        canvas.text(detail, if is_chosen { TEXT } else { DIM });
    }
}

/// Fills `picture` with a close look at the poster's level, round the place where it starts.
fn draw_glimpse(canvas: &mut Canvas, poster: &Poster, picture: Rect, zoom: Zoom) {
    let Some(map) = &poster.map else {
        return draw_dusk(canvas, picture, poster.theme);
    };
    let pixels = zoom.pixels(picture);
    let steps = (pixels.height / FEWEST_ROWS / ART_CELL).clamp(1, zoom.factor());
    let camera = Camera::following(map.grid(), pixels, steps * ART_CELL, map.start().into());
    canvas.clipped(picture, |canvas| {
        canvas.zoomed(Zoom::NONE, |canvas| {
            draw_vista(canvas, map.grid(), poster.theme, &camera);
        });
    });
}

fn draw_poster_words(canvas: &mut Canvas, poster: &Poster, layout: &PosterLayout, is_chosen: bool) {
    canvas.text(&layout.name, title_colour(is_chosen));
    canvas.text(&layout.progress, if poster.is_next { TEAL } else { DIM });
    for (&medal, &rect) in poster.medals.iter().zip(&layout.pips) {
        if layout.has_strip {
            canvas.fill(rect, strip_colour(medal));
        } else {
            draw_pip(canvas, medal, rect);
        }
    }
}

fn strip_colour(medal: Option<Medal>) -> Colour {
    match medal {
        None => EDGE,
        Some(Medal::Finished) => ORANGE,
        Some(Medal::NearPar) => TEXT,
        Some(Medal::Par) => GOLD,
    }
}

/// Draws the mark for one level. The better its medal is, the more of the square is filled.
fn draw_pip(canvas: &mut Canvas, medal: Option<Medal>, rect: Rect) {
    match medal {
        None => {
            canvas.card(rect, 1, INK, INK);
            canvas.fill(rect.inset(3), DIM);
        }
        Some(Medal::Finished) => canvas.card(rect, 1, ORANGE, INK),
        Some(Medal::NearPar) => {
            canvas.card(rect, 1, TEXT, INK);
            canvas.fill(rect.inset(2), TEXT);
        }
        Some(Medal::Par) => canvas.card(rect, 1, GOLD, GOLD),
    }
}

fn draw_extra(canvas: &mut Canvas, extra: &Extra, layout: &ExtraLayout, is_chosen: bool) {
    if let Some(rect) = layout.emblem {
        canvas.sprite(emblem_look(extra.emblem), rect);
    }
    canvas.text(&layout.title, title_colour(is_chosen));
    canvas.text(&layout.detail, DIM);
}

fn emblem_look(emblem: Emblem) -> Look {
    match emblem {
        Emblem::Beetle => Texture::Patroller.frame(0),
        Emblem::Coin => Texture::Coin.frame(0),
        Emblem::Pencil => icon_of(Control::Tool(ToolKind::Pencil)),
        Emblem::Lens => icon_of(Control::ZoomIn),
        Emblem::Disk => icon_of(Control::Save),
        Emblem::Door => Texture::ExitOpen.frame(0),
        Emblem::Medal(medal) => Texture::Medal.frame(medal as u32),
    }
}
