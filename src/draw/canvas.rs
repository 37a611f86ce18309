//! What every screen is drawn on.

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{
    Art, Frame, Point, Rect, Size,
    colour::Colour,
    damage::Damage,
    font::Font,
    sprite::{Look, Sprite},
    terrain::Terrain,
    world::Figure,
};

/// A framebuffer, and the caches that make drawing it free of allocation after the first time.
pub struct Canvas {
    pub(super) art: Art,
    pub(super) font: Font,
    pub(super) frame: Frame,
    pub(super) clip: Rect,
    pub(super) terrain: Terrain,
    pub(super) figures: Vec<Figure>,
    sprites: FxHashMap<(Look, Size), Sprite>,
    damage: Damage,
    painting: bool,
}

impl Canvas {
    pub fn new(art: Art) -> Self {
        Self {
            font: Font::new(&art),
            art,
            frame: Frame::default(),
            clip: Rect::default(),
            terrain: Terrain::default(),
            figures: Vec::new(),
            sprites: FxHashMap::default(),
            damage: Damage::default(),
            painting: false,
        }
    }

    /// Runs `scene` once to see whether it differs from the last frame and, if it does, again to
    /// draw the whole frame.
    pub fn draw(&mut self, size: Size, scene: impl Fn(&mut Self)) {
        if size != self.frame.size() {
            // What was scaled to fit the old size would only pile up.
            (self.frame, self.terrain) = (Frame::new(size), Terrain::default());
            self.sprites.clear();
        }
        self.damage.begin(size);
        (self.clip, self.painting) = (size.into(), false);
        scene(self);
        self.damage.finish();
        if !self.changes().is_empty() {
            self.painting = true;
            scene(self);
        }
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The parts of the frame that the last `draw` may have changed.
    pub fn changes(&self) -> &[Rect] {
        self.damage.rects()
    }

    pub(super) fn bounds(&self) -> Rect {
        self.frame.size().into()
    }

    /// Declares that `what` fully describes the drawing that follows in `rect`. Returns the part
    /// to paint now, if any.
    pub(super) fn claim(&mut self, rect: Rect, what: impl Hash) -> Option<Rect> {
        let visible = Some(rect.intersect(self.clip)).filter(|visible| !visible.is_empty())?;
        if !self.painting {
            self.damage.note(visible, (what, rect));
        }
        self.painting.then_some(visible)
    }

    pub(super) fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(rect);
        draw(self);
        self.clip = outer;
    }

    pub(super) fn fill(&mut self, rect: Rect, colour: Colour) {
        if let Some(visible) = self.claim(rect, colour) {
            self.frame.fill(visible, colour);
        }
    }

    pub(super) fn outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        rect.around(rect.inset(thickness))
            .into_iter()
            .for_each(|side| self.fill(side, colour));
    }

    /// A box with a border and clipped corners.
    pub(super) fn card(&mut self, rect: Rect, border: Colour, inside: Colour) {
        const BORDER: i32 = 4;
        let [top, bottom, left, right] = rect.around(rect.inset(BORDER));
        let shorten = |side: Rect| Rect {
            x: side.x + BORDER,
            width: side.width - 2 * BORDER,
            ..side
        };
        [shorten(top), shorten(bottom), left, right]
            .into_iter()
            .for_each(|side| self.fill(side, border));
        self.fill(rect.inset(BORDER), inside);
    }

    pub(super) fn sprite(&mut self, look: Look, corner: Point, side: i32) {
        self.picture(look, Rect::square(corner, side));
    }

    pub(super) fn picture(&mut self, look: Look, rect: Rect) {
        let look = Look {
            frame: look.frame % self.art.frames(look.texture),
            ..look
        };
        if let Some(visible) = self.claim(rect, look) {
            let sprite = self
                .sprites
                .entry((look, rect.size()))
                .or_insert_with(|| Sprite::new(&self.art, look, rect.size()));
            sprite.draw(&mut self.frame, rect.corner(), visible);
        }
    }
}
