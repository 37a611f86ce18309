//! What every screen is drawn on.

use std::{
    fmt::Display,
    hash::{BuildHasher, Hash},
};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    colour::Colour,
    damage::Damage,
    frame::Frame,
    geometry::{Rect, Size},
    lettering::{Font, Text, each_letter},
    sprite::Sprite,
    standing::Standing,
    stretcher::Stretcher,
    tile_sheet::{TileSheet, TileStyle},
    zoom::{Viewport, Zoom},
};
use crate::draw::{
    art::{Art, ArtId},
    palette::INK,
    texture::Look,
};

const LARGEST_DISPLAY_SCALE: i32 = 8;
/// Art that is scaled beyond this many pixels takes too much memory to keep at every size.
const LARGE_SIDE: i32 = 128;

/// A scene is run twice, so that what is the same as in the last frame costs no painting.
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
    thumb: Option<i32>,
    veil: u8,
    paints_veil: bool,
    is_calm: bool,
    zoom: Zoom,
    clip: Rect,
    pass: Pass,
    damage: Damage,
    sprites: FxHashMap<(ArtId, Look, Size), Sprite>,
    tile_sheets: FxHashMap<(ArtId, TileStyle), TileSheet>,
    stretcher: Stretcher,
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
            thumb: None,
            veil: 0,
            paints_veil: true,
            is_calm: false,
            zoom: Zoom::NONE,
            clip: Rect::default(),
            pass: Pass::Describing,
            damage: Damage::default(),
            sprites: FxHashMap::default(),
            tile_sheets: FxHashMap::default(),
            stretcher: Stretcher::default(),
            kept_picture: Frame::default(),
            kept_hash: None,
            queue: Vec::new(),
        }
    }

    /// Runs `scene` once to see where it differs from the last frame and, if it does anywhere,
    /// again to paint those parts.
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
        if self.paints_veil && self.veil() > 0 {
            self.fill(self.clip, INK.with_alpha(self.veil));
        }
    }

    /// Fades the frames that follow into the dark: 0 is not at all, and 255 covers everything.
    pub fn set_veil(&mut self, amount: u8) {
        self.veil = amount;
    }

    /// How far the frame is faded. A calm one never is.
    pub fn veil(&self) -> u8 {
        if self.is_calm { 0 } else { self.veil }
    }

    /// Leaves the veil out of the frames, for a host that can fade a picture without repainting it.
    pub fn leave_veil_to_host(&mut self) {
        self.paints_veil = false;
    }

    /// Leaves out all movement that is only for show, for a user who has asked for less motion.
    pub fn set_calm(&mut self, is_calm: bool) {
        self.is_calm = is_calm;
    }

    pub fn is_calm(&self) -> bool {
        self.is_calm
    }

    /// Says how many times denser the display's pixels are than an ordinary one's.
    pub fn set_display_scale(&mut self, scale: i32) {
        self.display_scale = scale.clamp(1, LARGEST_DISPLAY_SCALE);
    }

    /// Lays the frames that follow out for a thumb of this many pixels, or else for keys and a mouse.
    pub fn set_thumb(&mut self, thumb: Option<i32>) {
        self.thumb = thumb;
    }

    pub fn display_scale(&self) -> i32 {
        self.display_scale
    }

    fn resize(&mut self, size: Size) {
        self.frame = Frame::new(size);
        self.stretcher = Stretcher::new(size.width as usize);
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

    pub fn viewport(&self) -> Viewport {
        Viewport {
            size: self.size(),
            display_scale: self.display_scale,
            thumb: self.thumb,
        }
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    pub fn font(&self) -> &Font {
        &self.font
    }

    /// The zoom in whose dots fills, sprites, text and clips are measured.
    pub(crate) fn zoom(&self) -> Zoom {
        self.zoom
    }

    /// The pixels that drawing can reach.
    pub(crate) fn clip(&self) -> Rect {
        self.clip
    }

    /// Runs `draw` so that nothing it draws shows outside `rect`.
    pub(crate) fn clipped(&mut self, rect: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(self.zoom.pixels(rect));
        draw(self);
        self.clip = outer;
    }

    /// Runs `draw` so that its fills, sprites, text and clips are measured in dots of this zoom.
    pub(crate) fn zoomed(&mut self, zoom: Zoom, draw: impl FnOnce(&mut Self)) {
        let outer = self.zoom;
        self.zoom = zoom;
        draw(self);
        self.zoom = outer;
    }

    /// Runs `draw` so that its sprites and tiles come from one pack's art.
    pub(crate) fn with_art(&mut self, id: ArtId, draw: impl FnOnce(&mut Self)) {
        let outer = self.art.chosen();
        self.art.choose(id);
        draw(self);
        self.art.choose(outer);
    }

    /// Declares that `what` fully describes the drawing that follows in these pixels. Returns
    /// their visible part, if any of it is to be painted on this pass.
    fn claim(&mut self, rect: Rect, what: impl Hash) -> Option<Rect> {
        let visible = rect.intersect(self.clip);
        if visible.is_empty() {
            return None;
        }
        match self.pass {
            Pass::Describing => {
                self.damage.note(visible, (what, rect, self.art.chosen()));
                None
            }
            Pass::Painting => self.damage.touches(visible).then_some(visible),
        }
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        if let Some(visible) = self.claim(self.zoom.pixels(rect), colour) {
            for part in self.damage.parts_of(visible) {
                self.frame.fill(part, colour);
            }
        }
    }

    /// Draws a frame of a texture, scaled to fill `rect`.
    pub(crate) fn sprite(&mut self, mut look: Look, rect: Rect) {
        let rect = self.zoom.pixels(rect);
        let (_, frames) = self.art.strip_of(look);
        look.frame %= frames;
        if let Some(visible) = self.claim(rect, look) {
            let sprite = self
                .sprites
                .entry((self.art.chosen(), look, rect.size()))
                .or_insert_with(|| Sprite::new(&self.art, look, rect.size()));
            for part in self.damage.parts_of(visible) {
                sprite.draw(&mut self.frame, rect.corner(), part);
            }
        }
    }

    /// Draws as [`Self::sprite`] does, but keeps no scaled copy and never averages pixels. It suits
    /// pictures that are too large to keep, or so small that every pixel counts.
    pub(crate) fn stretched(&mut self, mut look: Look, rect: Rect) {
        let rect = self.zoom.pixels(rect);
        let (_, frames) = self.art.strip_of(look);
        look.frame %= frames;
        if let Some(visible) = self.claim(rect, look) {
            for part in self.damage.parts_of(visible) {
                self.stretcher
                    .draw(&mut self.frame, &self.art, look, rect, part);
            }
        }
    }

    /// Runs `paint` only to paint, clipped to each changed part of `rect` in turn, so a frame in
    /// which nothing changes spends nothing on it. What is drawn under it, with anything given to
    /// [`Self::mention`], must fully describe what it draws.
    pub(crate) fn undescribed(&mut self, rect: Rect, paint: impl Fn(&mut Self)) {
        if self.pass == Pass::Describing {
            return;
        }
        let visible = rect.intersect(self.clip);
        let mut index = 0;
        while let Some(block) = self.damage.block(index) {
            if block.overlaps(visible) {
                self.clipped(block.intersect(visible), &paint);
            }
            index += 1;
        }
    }

    /// Draws nothing, but has these pixels painted again when `what` comes, goes or changes.
    pub(crate) fn mention(&mut self, rect: Rect, what: impl Hash) {
        self.claim(rect, what);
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
        let scale = text.size.scale() * self.zoom.factor();
        let mut corner = self.zoom.pixels(text.rect).corner();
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
            let key = (self.art.chosen(), style);
            if style.side > LARGE_SIDE && !self.tile_sheets.contains_key(&key) {
                self.forget_large_art_but(style.side);
            }
            let sheet = self
                .tile_sheets
                .entry(key)
                .or_insert_with(|| TileSheet::new(&self.art, style));
            for part in self.damage.parts_of(visible) {
                paint(sheet, &mut self.frame, part);
            }
        }
    }

    /// Frees the large tiles and sprites that were scaled to any other side than this.
    fn forget_large_art_but(&mut self, side: i32) {
        let is_kept = |other: i32| other <= LARGE_SIDE || other == side;
        self.tile_sheets.retain(|(_, style), _| is_kept(style.side));
        self.sprites.retain(|(_, _, size), _| is_kept(size.height));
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
        if self.kept_hash != Some(hash) {
            self.kept_picture.resize(rect.size());
            paint(&self.art, &mut self.kept_picture);
            self.kept_hash = Some(hash);
        }
        for part in self.damage.parts_of(visible) {
            self.frame.copy(&self.kept_picture, rect.corner(), part);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_veil_darkens_what_changes_under_it_once_and_leaves_no_trace() {
        const WHITE: Colour = Colour::rgb(0xff_ffff);
        const SIZE: Size = Size::new(200, 100);
        let mut canvas = Canvas::new(Art::default());
        for (veil, x) in [(255, 0), (128, 0), (128, 50), (0, 50), (0, 150)] {
            canvas.set_veil(veil);
            canvas.draw(SIZE, |canvas| {
                canvas.fill(SIZE.into(), WHITE);
                canvas.fill(Rect::new(x, 10, 40, 40), WHITE);
            });
            let expected = INK.with_alpha(veil).over(WHITE.pixel());
            assert!(
                canvas
                    .frame()
                    .pixels()
                    .iter()
                    .all(|&pixel| pixel == expected)
            );
        }
    }
}
