//! Painting the menu of levels.

use super::{
    bar::draw_empty_bar,
    keys::draw_keys,
    layout::{CardLayout, MenuLayout, ScoreLayout},
    tally::{draw_medal, draw_tally},
};
use crate::draw::{
    maze::{beat, draw_thumbnail},
    palette::{DIM, EDGE, GOLD, INK, PANEL, TEAL, TEXT},
    raster::{Canvas, Colour, Rect, Zoom},
    texture::Texture,
    view::{Card, MenuView},
};

const CARD_BORDER: i32 = 2;

/// The colours of a card, or of the endless run's row.
struct CardColours {
    border: Colour,
    inside: Colour,
    text: Colour,
    /// The colour of a level's number where its name stands beside it.
    quiet_text: Colour,
}

const CHOSEN: CardColours = CardColours {
    border: GOLD,
    inside: EDGE,
    text: GOLD,
    quiet_text: GOLD,
};
const NOT_CHOSEN: CardColours = CardColours {
    border: PANEL,
    inside: PANEL,
    text: TEXT,
    quiet_text: DIM,
};

/// Fills the canvas with the menu.
pub fn menu_screen(canvas: &mut Canvas, menu: &MenuView) {
    let layout = MenuLayout::new(canvas.viewport(), canvas.font(), canvas.art(), menu);
    canvas.zoomed(layout.zoom, |canvas| draw_menu(canvas, menu, &layout));
}

/// How many cards stand in a row at the canvas's present size. The last row may be shorter.
pub fn menu_columns(canvas: &Canvas, menu: &MenuView) -> usize {
    MenuLayout::new(canvas.viewport(), canvas.font(), canvas.art(), menu).columns
}

fn draw_menu(canvas: &mut Canvas, menu: &MenuView, layout: &MenuLayout) {
    let colours_at = |index| {
        if index == menu.selected {
            &CHOSEN
        } else {
            &NOT_CHOSEN
        }
    };
    draw_empty_bar(canvas, &layout.bar);
    canvas.fill(layout.background, INK);
    draw_header(canvas, layout, beat(menu.clock));
    for (index, card) in menu.cards.iter().enumerate() {
        draw_card(canvas, card, &layout.cards[index], colours_at(index));
    }
    let colours = colours_at(menu.cards.len());
    canvas.card(layout.endless, CARD_BORDER, colours.border, colours.inside);
    canvas.text(&layout.endless_text, colours.text);
    if let Some(caption) = &layout.caption {
        canvas.text(caption, TEXT);
    }
    draw_keys(canvas, &layout.bar.row.keys, menu.hovered);
}

fn draw_header(canvas: &mut Canvas, layout: &MenuLayout, beat: u32) {
    canvas.sprite(Texture::PlayerIdle.frame(beat), layout.mascot);
    canvas.sprite(Texture::Logo.frame(0), layout.logo);
    if let Some(tagline) = &layout.tagline {
        canvas.text(tagline, DIM);
    }
    if let Some(tally) = &layout.tally {
        draw_tally(canvas, tally);
    }
}

/// Draws those parts of a level's card for which it has room.
fn draw_card(canvas: &mut Canvas, card: &Card, layout: &CardLayout, colours: &CardColours) {
    canvas.card(layout.rect, CARD_BORDER, colours.border, colours.inside);
    if let Some(thumbnail) = &layout.thumbnail {
        canvas.clipped(thumbnail.rect, |canvas| {
            canvas.zoomed(Zoom::NONE, |canvas| {
                draw_thumbnail(canvas, card.map.grid(), card.theme, &thumbnail.camera);
            });
        });
    }
    if let Some(name) = &layout.name {
        canvas.text(&layout.number, colours.quiet_text);
        canvas.text(name, colours.text);
    } else {
        canvas.text(&layout.number, colours.text);
    }
    if let Some((medal, rect)) = layout.medal {
        draw_medal(canvas, medal, rect);
    }
    match &layout.score {
        Some(ScoreLayout::Won { moves }) => canvas.text(moves, TEXT),
        Some(ScoreLayout::NotWon { word, par }) => {
            canvas.text(word, DIM);
            canvas.text(par, DIM);
        }
        None => {}
    }
    if let Some(mark) = layout.under_way {
        draw_play_sign(canvas, mark);
    }
}

/// Fills `rect` with a triangle that points right.
fn draw_play_sign(canvas: &mut Canvas, rect: Rect) {
    for step in 0..rect.width {
        let column = Rect::new(rect.x + step, rect.y + step, 1, rect.height - 2 * step);
        canvas.fill(column, TEAL);
    }
}
