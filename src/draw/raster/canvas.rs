//! What every screen is drawn on.

use std::{
    fmt::Display,
    hash::{BuildHasher, Hash},
};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    colour::Colour,
    damage::Damage,
    font::Font,
    frame::Frame,
    geometry::{Rect, Size},
    sprite::Sprite,
    standing::Standing,
    text::{Text, each_letter},
    tile_sheet::{TileSheet, TileStyle},
};
use crate::draw::{art::Art, palette::INK, texture::Look};

const LARGEST_DISPLAY_SCALE: i32 = 8;
const CARD_BORDER: i32 = 4;

/// A scene is run twice, so that a frame which is the same as the last costs no painting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Each call only notes what it would draw, and where.
    Describing,
    Painting,
}

/// A framebuffer, and the caches that make drawing it free of allocation after the first time.
pub struct Canvas {
    art: Art,
    font: Font,
    frame: Frame,
    display_scale: i32,
    veil: u8,
    clip: Rect,
    pass: Pass,
    damage: Damage,
    sprites: FxHashMap<(Look, Size), Sprite>,
    tile_sheets: FxHashMap<TileStyle, TileSheet>,
    kept_picture: Frame,
    /// The hash of what the kept picture shows.
    kept_hash: Option<u64>,
    queue: Vec<Standing>,
}

impl Canvas {
    pub fn new(art: Art) -> Self {
        Self {
            font: Font::new(&art),
            art,
            frame: Frame::default(),
            display_scale: 1,
            veil: 0,
            clip: Rect::default(),
            pass: Pass::Describing,
            damage: Damage::default(),
            sprites: FxHashMap::default(),
            tile_sheets: FxHashMap::default(),
            kept_picture: Frame::default(),
            kept_hash: None,
            queue: Vec::new(),
        }
    }

    /// Runs `scene` once to see whether it differs from the last frame and, if it does, again to
    /// draw the whole frame.
    pub fn draw(&mut self, size: Size, scene: impl Fn(&mut Self)) {
        if size != self.size() {
            self.resize(size);
        }
        self.clip = size.into();
        self.pass = Pass::Describing;
        self.damage.begin(size);
        self.run(&scene);
        self.damage.finish();
        if !self.changes().is_empty() {
            self.pass = Pass::Painting;
            self.run(&scene);
        }
    }

    /// Runs one pass of `scene`, and lays the veil over it.
    fn run(&mut self, scene: impl Fn(&mut Self)) {
        scene(self);
        if self.veil > 0 {
            self.fill(self.clip, INK.with_alpha(self.veil));
        }
    }

    /// Fades the frames that follow into the dark: 0 is not at all, and 255 covers everything.
    pub fn set_veil(&mut self, amount: u8) {
        self.veil = amount;
    }

    /// Says how many times denser the display's pixels are than an ordinary one's.
    pub fn set_display_scale(&mut self, scale: i32) {
        self.display_scale = scale.clamp(1, LARGEST_DISPLAY_SCALE);
    }

    pub fn display_scale(&self) -> i32 {
        self.display_scale
    }

    fn resize(&mut self, size: Size) {
        self.frame = Frame::new(size);
        // What was scaled to fit the old size would only pile up.
        self.sprites.clear();
        self.tile_sheets.clear();
        self.kept_picture = Frame::default();
        self.kept_hash = None;
    }

    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The parts of the frame that the last `draw` may have changed.
    pub fn changes(&self) -> &[Rect] {
        self.damage.rects()
    }

    pub fn size(&self) -> Size {
        self.frame.size()
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn font(&self) -> &Font {
        &self.font
    }

    /// The part of the frame that drawing can reach.
    pub(crate) fn clip(&self) -> Rect {
        self.clip
    }

    /// Runs `draw` so that nothing it draws shows outside `rect`.
    pub(crate) fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(rect);
        draw(self);
        self.clip = outer;
    }

    /// Declares that `what` fully describes the drawing that follows in `rect`. Returns the part
    /// to paint on this pass, if any.
    fn claim(&mut self, rect: Rect, what: impl Hash) -> Option<Rect> {
        let visible = rect.intersect(self.clip);
        if visible.is_empty() {
            return None;
        }
        match self.pass {
            Pass::Describing => {
                self.damage.note(visible, (what, rect));
                None
            }
            Pass::Painting => Some(visible),
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        if let Some(visible) = self.claim(rect, colour) {
            self.frame.fill(visible, colour);
        }
    }

    /// Draws a line along the inside of each edge of `rect`.
    pub(crate) fn outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        for side in rect.around(rect.inset(thickness)) {
            self.fill(side, colour);
        }
    }

    /// Draws an outline that lacks its four corners.
    pub(crate) fn notched_outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        let hole = rect.inset(thickness);
        let [top, bottom, left, right] = rect.around(hole);
        for edge in [top, bottom] {
            self.fill(
                Rect {
                    x: hole.x,
                    width: hole.width,
                    ..edge
                },
                colour,
            );
        }
        self.fill(left, colour);
        self.fill(right, colour);
    }

    /// Draws a box with a border and clipped corners.
    pub(crate) fn card(&mut self, rect: Rect, border: Colour, inside: Colour) {
        self.notched_outline(rect, CARD_BORDER, border);
        self.fill(rect.inset(CARD_BORDER), inside);
    }

    /// Draws a frame of a texture, scaled to fill `rect`.
    pub(crate) fn sprite(&mut self, mut look: Look, rect: Rect) {
        look.frame %= self.art.frames(look.texture);
        if let Some(visible) = self.claim(rect, look) {
            let sprite = self
                .sprites
                .entry((look, rect.size()))
                .or_insert_with(|| Sprite::new(&self.art, look, rect.size()));
            sprite.draw(&mut self.frame, rect.corner(), visible);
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
        let scale = text.size.scale();
        let mut corner = text.rect.corner();
        each_letter(&text.content, |letter| {
            let glyph = self.font.glyph(letter);
            let rect = Rect::at(corner, glyph.size(scale));
            if let Some(visible) = self.claim(rect, (letter, scale, colour)) {
                glyph.draw(&mut self.frame, corner, scale, colour, visible);
            }
            corner.x = rect.right();
        });
    }

    /// Lets `paint` cover the visible part of `rect` with tiles of this style. `what` must fully
    /// describe which tiles go where.
    pub(crate) fn tiles(
        &mut self,
        rect: Rect,
        style: TileStyle,
        what: impl Hash,
        paint: impl FnOnce(&mut TileSheet, &mut Frame, Rect),
    ) {
        if let Some(visible) = self.claim(rect, (style, what)) {
            let sheet = self
                .tile_sheets
                .entry(style)
                .or_insert_with(|| TileSheet::new(&self.art, style));
            paint(sheet, &mut self.frame, visible);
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
        let hash = FxBuildHasher.hash_one((what, rect.size()));
        let Some(visible) = self.claim(rect, hash) else {
            return;
        };
        if self.kept_hash != Some(hash) {
            self.kept_picture.resize(rect.size());
            paint(&self.art, &mut self.kept_picture);
            self.kept_hash = Some(hash);
        }
        self.frame.copy(&self.kept_picture, rect.corner(), visible);
    }
}
