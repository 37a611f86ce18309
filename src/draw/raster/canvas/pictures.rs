//! Drawing sprites, text and tiles on a canvas.

use std::{
    fmt::Display,
    hash::{BuildHasher, Hash},
};

use rustc_hash::FxBuildHasher;

use super::{canvas::Canvas, standing::Standing};
use crate::draw::{
    art::Art,
    raster::{
        colour::Colour,
        frame::Frame,
        geometry::Rect,
        lettering::{Text, each_letter},
        scaling::{TileSheet, TileStyle},
    },
    texture::Look,
};

impl Canvas {
    /// Draws a frame of a texture, scaled to fill `rect`.
    pub(crate) fn sprite(&mut self, mut look: Look, rect: Rect) {
        let rect = self.zoom().pixels(rect);
        let (_, frames) = self.art.strip_of(look);
        look.frame %= frames;
        if let Some(visible) = self.claim(rect, look) {
            let sprite = self.scaled.sprite(&self.art, look, rect.size());
            for part in self.damage.parts_of(visible) {
                sprite.draw(&mut self.frame, rect.corner(), part);
            }
        }
    }

    /// Draws as [`Self::sprite`] does, but keeps no scaled copy and never averages pixels. It suits
    /// pictures that are too large to keep, or so small that every pixel counts.
    pub(crate) fn stretched(&mut self, mut look: Look, rect: Rect) {
        let rect = self.zoom().pixels(rect);
        let (_, frames) = self.art.strip_of(look);
        look.frame %= frames;
        if let Some(visible) = self.claim(rect, look) {
            for part in self.damage.parts_of(visible) {
                let stretcher = self.scaled.stretcher();
                stretcher.draw(&mut self.frame, &self.art, look, rect, part);
            }
        }
    }

    /// Holds a sprite back until [`Self::draw_queue`].
    pub(crate) fn queue(&mut self, standing: Standing) {
        self.queue.push(standing);
    }

    /// Empties the queue: draws every shadow, and then the sprites from the back to the front.
    pub(crate) fn draw_queue(&mut self) {
        let mut queue = std::mem::take(&mut self.queue);
        for standing in &queue {
            self.sprite(standing.shadow, standing.shadow_rect);
        }
        queue.sort_unstable_by_key(|standing| (standing.depth, standing.look.texture as u8));
        for standing in queue.drain(..) {
            self.sprite(standing.look, standing.rect);
        }
        // The empty list goes back, so that the next frame can use its memory.
        self.queue = queue;
    }

    pub(crate) fn text(&mut self, text: &Text<impl Display>, colour: Colour) {
        let scale = text.size.scale() * self.zoom().factor();
        let mut corner = self.zoom().pixels(text.rect).corner();
        each_letter(&text.content, |letter| {
            let glyph = self.font.glyph(letter);
            let rect = Rect::at(corner, glyph.size(scale));
            if let Some(visible) = self.claim(rect, (letter, scale, colour)) {
                for part in self.damage.parts_of(visible) {
                    glyph.draw(&mut self.frame, corner, scale, colour, part);
                }
            }
            corner.x = rect.right();
        });
    }

    /// Lets `paint` cover parts of `rect`, which is in pixels, with tiles of this style. `what`
    /// must fully describe which tiles go where.
    pub(crate) fn tiles(
        &mut self,
        rect: Rect,
        style: TileStyle,
        what: impl Hash,
        paint: impl Fn(&mut TileSheet, &mut Frame, Rect),
    ) {
        if let Some(visible) = self.claim(rect, (style, what)) {
            let sheet = self.scaled.tile_sheet(&self.art, style);
            for part in self.damage.parts_of(visible) {
                paint(sheet, &mut self.frame, part);
            }
        }
    }

    /// Draws a picture that is slow to paint. The last one is kept, so `paint` runs only when
    /// `what`, which must fully describe the picture, has changed. It must set every pixel.
    pub(crate) fn kept_picture(
        &mut self,
        rect: Rect,
        what: impl Hash,
        paint: impl FnOnce(&Art, &mut Frame),
    ) {
        let hash = FxBuildHasher.hash_one((what, rect.size(), self.art.chosen()));
        let Some(visible) = self.claim(rect, hash) else {
            return;
        };
        let picture = self
            .kept
            .get_or_paint(hash, rect.size(), |picture| paint(&self.art, picture));
        for part in self.damage.parts_of(visible) {
            self.frame.copy(picture, rect.corner(), part);
        }
    }
}
