//! One frame of a texture, scaled and ready to draw.

use super::rows::each_scaled_row;
use crate::draw::{
    art::Art,
    raster::{
        colour::Colour,
        frame::Frame,
        geometry::{Point, Rect, Size},
    },
    texture::Look,
};

/// A run of visible pixels in one row.
struct PixelRun {
    start: Point,
    length: i32,
    opaque: bool,
    /// Where its pixels begin among the sprite's.
    first: usize,
}

/// A sprite holds only its visible pixels, so that drawing is mostly plain copies.
#[derive(Default)]
pub(crate) struct Sprite {
    runs: Vec<PixelRun>,
    /// An opaque run's pixels are ready for the framebuffer. The others keep their alpha.
    pixels: Vec<u32>,
}

impl Sprite {
    pub fn new(art: &Art, look: Look, size: Size) -> Self {
        let mut sprite = Self::default();
        each_scaled_row(art, look, size, |y, row| sprite.add_row(y, row));
        sprite
    }

    /// Splits a row into invisible, translucent and opaque runs, and keeps those that show.
    fn add_row(&mut self, y: i32, row: &[Colour]) {
        let alike = |a: &Colour, b: &Colour| {
            a.is_invisible() == b.is_invisible() && a.is_opaque() == b.is_opaque()
        };
        let mut x = 0;
        for colours in row.chunk_by(alike) {
            if !colours[0].is_invisible() {
                self.add_run(Point::new(x, y), colours);
            }
            x += colours.len() as i32;
        }
    }

    fn add_run(&mut self, start: Point, colours: &[Colour]) {
        let opaque = colours[0].is_opaque();
        self.runs.push(PixelRun {
            start,
            length: colours.len() as i32,
            opaque,
            first: self.pixels.len(),
        });
        let stored = |colour: &Colour| if opaque { colour.pixel() } else { colour.0 };
        self.pixels.extend(colours.iter().map(stored));
    }

    /// Draws the part that lies within `clip`, with the sprite's top left at `corner`.
    pub fn draw(&self, frame: &mut Frame, corner: Point, clip: Rect) {
        for run in &self.runs {
            let start = corner.offset(run.start.x, run.start.y);
            let left = start.x.max(clip.x);
            let right = (start.x + run.length).min(clip.right());
            if left >= right || !(clip.y..clip.bottom()).contains(&start.y) {
                continue;
            }
            let to = frame.span_mut(Point::new(left, start.y), (right - left) as usize);
            let from = &self.pixels[run.first + (left - start.x) as usize..][..to.len()];
            if run.opaque {
                to.copy_from_slice(from);
            } else {
                for (below, &colour) in to.iter_mut().zip(from) {
                    *below = Colour(colour).over(*below);
                }
            }
        }
    }
}
