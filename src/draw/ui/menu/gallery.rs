//! Painting a page of cards.

use super::frames::{draw_dusk, draw_frame, draw_plate, title_colour};
use crate::draw::{
    maze::{ART_CELL, Camera, draw_thumbnail, draw_vista},
    palette::{DIM, INK, PANEL, RED, TEAL, TEXT},
    raster::{Canvas, Zoom},
    ui::{
        bar::draw_empty_bar,
        keys::draw_keys,
        layout::{CardLayout, FaceLayout, GalleryLayout},
        tally::{draw_medal, draw_tally},
    },
    view::{Card, CardFace, GalleryView},
};

/// Fills the canvas with a page of cards.
pub fn gallery_screen(canvas: &mut Canvas, gallery: &GalleryView) {
    let layout = GalleryLayout::new(canvas.viewport(), canvas.font(), gallery);
    canvas.with_art(gallery.art, |canvas| {
        canvas.zoomed(layout.zoom, |canvas| draw_gallery(canvas, gallery, &layout));
    });
}

fn draw_gallery(canvas: &mut Canvas, gallery: &GalleryView, layout: &GalleryLayout) {
    draw_dusk(canvas, layout.background, gallery.theme);
    draw_plate(canvas, layout.heading);
    canvas.text(&layout.title, TEXT);
    if let Some(subtitle) = &layout.subtitle {
        canvas.text(subtitle, DIM);
    }
    draw_tally(canvas, &layout.tally);
    for (index, (card, place)) in gallery.cards.iter().zip(&layout.cards).enumerate() {
        let is_chosen = gallery.first + index == gallery.selected;
        draw_frame(canvas, place.rect, is_chosen);
        canvas.with_art(card.art, |canvas| {
            draw_face(canvas, card, place, layout.zoom)
        });
        draw_words(canvas, place, is_chosen);
    }
    for button in &layout.options {
        canvas.card(button.plate, 1, DIM, PANEL);
        for &dot in &button.dots {
            canvas.fill(dot, TEXT);
        }
    }
    if let Some(key) = &layout.card_key {
        canvas.fill(key.plate, PANEL);
        draw_keys(canvas, &key.row.keys, gallery.hovered);
    }
    if let Some(scroll_bar) = &layout.scroll_bar {
        draw_plate(canvas, scroll_bar.track);
        canvas.card(scroll_bar.thumb, 1, DIM, DIM);
    }
    draw_empty_bar(canvas, &layout.bar);
    if let Some(caption) = &layout.caption {
        canvas.text(caption, TEXT);
    }
    draw_keys(canvas, &layout.bar.row.keys, gallery.hovered);
}

/// Draws a card's picture, or the words that stand in its place.
fn draw_face(canvas: &mut Canvas, card: &Card, layout: &CardLayout, zoom: Zoom) {
    if let CardFace::Map(map) = &card.face {
        let pixels = zoom.pixels(layout.picture);
        let camera = Camera::fitting(map.grid(), pixels, ART_CELL * zoom.factor());
        canvas.clipped(layout.picture, |canvas| {
            canvas.zoomed(Zoom::NONE, |canvas| {
                if camera.cell >= ART_CELL {
                    draw_vista(canvas, map.grid(), card.theme, &camera);
                } else {
                    draw_thumbnail(canvas, map.grid(), card.theme, &camera);
                }
            });
        });
    }
    match &layout.face {
        FaceLayout::Picture => {}
        FaceLayout::Plus(bars) => {
            canvas.fill(layout.picture, INK);
            for &bar in bars {
                canvas.card(bar, 1, TEAL, TEAL);
            }
        }
        FaceLayout::Note(note) => {
            canvas.fill(layout.picture, INK);
            canvas.text(note, DIM);
        }
        FaceLayout::Fault(lines) => {
            canvas.fill(layout.picture, INK);
            for line in lines {
                canvas.text(line, RED);
            }
        }
    }
}

/// Draws a card's title and score, and its medal and tag if it has them.
fn draw_words(canvas: &mut Canvas, layout: &CardLayout, is_chosen: bool) {
    canvas.text(&layout.title, title_colour(is_chosen));
    canvas.text(&layout.score, if is_chosen { TEXT } else { DIM });
    if let Some((medal, rect)) = layout.medal {
        draw_medal(canvas, medal, rect);
    }
    if let Some((rect, words)) = &layout.under_way {
        canvas.fill(*rect, TEAL);
        canvas.text(words, INK);
    }
}
