//! Painting the menu of levels.

use super::{
    bar::draw_empty_bar,
    keys::draw_keys,
    layout::{BriefFace, CardFace, CardLayout, FullFace, MenuLayout, ScoreLayout},
    tally::{draw_medal, draw_tally},
};
use crate::draw::{
    maze::{beat, draw_still},
    palette::{DIM, EDGE, GOLD, INK, PANEL, TEAL, TEXT},
    raster::{Canvas, Colour},
    texture::Texture,
    view::{Card, MenuView},
};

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
    let layout = MenuLayout::new(canvas.size(), canvas.font(), canvas.art(), menu);
    let colours_at = |index| {
        if index == menu.selected {
            &CHOSEN
        } else {
            &NOT_CHOSEN
        }
    };
    draw_empty_bar(canvas, &layout.bar);
    canvas.fill(layout.background, INK);
    draw_header(canvas, &layout, beat(menu.clock));
    for (index, card) in menu.cards.iter().enumerate() {
        draw_card(canvas, card, &layout.cards[index], colours_at(index));
    }
    let colours = colours_at(menu.cards.len());
    canvas.card(layout.endless, colours.border, colours.inside);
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

/// Draws a level's card. A name that is too long for it is cut off at its edge.
fn draw_card(canvas: &mut Canvas, card: &Card, layout: &CardLayout, colours: &CardColours) {
    canvas.clipped(layout.rect, |canvas| {
        canvas.card(layout.rect, colours.border, colours.inside);
        match &layout.face {
            CardFace::Brief(face) => draw_brief_face(canvas, face, colours),
            CardFace::Full(face) => draw_full_face(canvas, card, face, colours),
        }
        if let Some(mark) = layout.under_way {
            canvas.card(mark, INK, TEAL);
        }
    });
}

fn draw_brief_face(canvas: &mut Canvas, face: &BriefFace, colours: &CardColours) {
    canvas.text(&face.number, colours.text);
    if let Some((medal, rect)) = face.medal {
        draw_medal(canvas, medal, rect);
    }
}

fn draw_full_face(canvas: &mut Canvas, card: &Card, face: &FullFace, colours: &CardColours) {
    canvas.clipped(face.thumbnail, |canvas| {
        draw_still(canvas, card.map.grid(), card.theme, &face.camera);
    });
    canvas.text(&face.number, colours.quiet_text);
    canvas.text(&face.name, colours.text);
    match &face.score {
        ScoreLayout::Won { medal, icon, moves } => {
            draw_medal(canvas, *medal, *icon);
            canvas.text(moves, TEXT);
        }
        ScoreLayout::NotWon { word, par } => {
            canvas.text(word, DIM);
            canvas.text(par, DIM);
        }
    }
}
