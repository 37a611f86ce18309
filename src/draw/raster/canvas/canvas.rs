//! What every screen is drawn on.

use std::hash::Hash;

use super::{
    damage::Damage, display_settings::DisplaySettings, kept_picture::KeptPicture,
    standing::Standing,
};
use crate::draw::{
    art::{Art, ArtId},
    palette::INK,
    raster::{
        colour::Colour,
        frame::Frame,
        geometry::{Rect, Size},
        lettering::Font,
        pixels::LentMemory,
        scaling::ScaledArt,
        zoom::{Viewport, Zoom},
    },
};

/// A scene is run twice, so that what is the same as in the last frame costs no painting.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Pass {
    /// Each call only notes what it would draw, and where.
    Describing,
    Painting,
}

/// A framebuffer that paints only what has changed, and allocates nothing after the first time.
pub struct Canvas {
    /// What the host knows of the display. It applies from the next frame.
    pub display: DisplaySettings,
    is_touch: bool,
    veil: u8,
    zoom: Zoom,
    clip: Rect,
    pass: Pass,
    pub(super) art: Art,
    pub(super) font: Font,
    pub(super) frame: Frame,
    pub(super) damage: Damage,
    pub(super) scaled: ScaledArt,
    pub(super) kept: KeptPicture,
    pub(super) queue: Vec<Standing>,
}

impl Canvas {
    pub fn new(art: Art) -> Self {
        Self {
            display: DisplaySettings::default(),
            is_touch: false,
            veil: 0,
            zoom: Zoom::NONE,
            clip: Rect::default(),
            pass: Pass::Describing,
            font: Font::new(&art),
            art,
            frame: Frame::default(),
            damage: Damage::default(),
            scaled: ScaledArt::default(),
            kept: KeptPicture::default(),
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
        if !self.display.shows_veil && self.veil() > 0 {
            self.fill(self.clip, INK.with_alpha(self.veil));
        }
    }

    /// Fades the frames that follow into the dark: 0 is not at all, and 255 covers everything.
    pub fn set_veil(&mut self, amount: u8) {
        self.veil = amount;
    }

    /// How far the frame is faded. A calm one never is.
    pub fn veil(&self) -> u8 {
        if self.is_calm() { 0 } else { self.veil }
    }

    /// Lays the frames that follow out for a thumb, or else for keys and a mouse.
    pub fn set_touch(&mut self, is_touch: bool) {
        self.is_touch = is_touch;
    }

    /// Whether to leave out all movement that is only for show.
    pub fn is_calm(&self) -> bool {
        self.display.is_calm
    }

    /// Draws the frames that follow in `memory`, until the size changes. It must hold one frame.
    pub fn draw_in(&mut self, memory: LentMemory) {
        self.frame.move_to(memory);
        // The new memory is blank, so nothing can be left as it was.
        self.damage = Damage::default();
    }

    fn resize(&mut self, size: Size) {
        self.frame = Frame::new(size);
        // What was scaled to fit the old size would only pile up.
        self.scaled = ScaledArt::new(size);
        self.kept = KeptPicture::default();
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
        self.display.viewport(self.size(), self.is_touch)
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
    pub(super) fn claim(&mut self, rect: Rect, what: impl Hash) -> Option<Rect> {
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
