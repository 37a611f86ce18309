//! Frames as an animated GIF. It uses `image`'s own GIF library directly, as only that can store a
//! frame as its difference from the last.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::picture::{IN_MEMORY, rgb};
use crate::draw::{Frame, Rect, Size};

/// This many frames are compressed at once, on all cores.
const BATCH: usize = 32;
/// No framebuffer holds this pixel, so the whole first frame differs from it.
const NO_PIXEL: u32 = u32::MAX;
/// The colour number that lets the last frame show through.
const TRANSPARENT: u8 = 0;
/// How coarsely colours are sampled when there are too many, from 1 (best) to 30 (quickest).
const QUANTISER_SPEED: i32 = 20;

pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    /// The pixels that a viewer shows after the frames so far.
    shown: Vec<u32>,
    uncompressed: Vec<Difference>,
}

/// What one frame changes.
struct Difference {
    rect: Rect,
    runs: Vec<ColourRun>,
    centiseconds: u16,
}

/// Neighbouring pixels that all change to one colour.
struct ColourRun {
    /// The first pixel's index within the difference's rectangle, row by row.
    start: usize,
    length: usize,
    colour: u32,
}

impl Animation {
    /// An animation with no frames yet, which loops. Each side must fit in 16 bits.
    pub fn new(size: Size) -> Self {
        let mut encoder = gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])
            .expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        Self {
            encoder,
            shown: vec![NO_PIXEL; size.area()],
            uncompressed: Vec::new(),
        }
    }

    /// Adds a frame. `changes` must cover all that differs from the last frame added.
    pub fn add(&mut self, frame: &Frame, changes: &[Rect], centiseconds: u16) {
        let bounds = changes.iter().copied().reduce(Rect::union);
        // A GIF's frame cannot be empty.
        let rect = bounds.unwrap_or(Rect::new(0, 0, 1, 1));
        let mut difference = Difference {
            rect,
            runs: Vec::new(),
            centiseconds,
        };
        for &change in changes {
            for (y, row) in (change.y..).zip(frame.rows(change)) {
                let start_in_frame = (y * frame.size().width + change.x) as usize;
                let start_in_rect = ((y - rect.y) * rect.width + change.x - rect.x) as usize;
                let shown = &mut self.shown[start_in_frame..][..row.len()];
                for (offset, &pixel) in row.iter().enumerate() {
                    if shown[offset] != pixel {
                        shown[offset] = pixel;
                        difference.add_pixel(start_in_rect + offset, pixel);
                    }
                }
            }
        }
        self.uncompressed.push(difference);
        if self.uncompressed.len() == BATCH {
            self.compress_batch();
        }
    }

    fn compress_batch(&mut self) {
        let frames: Vec<gif::Frame> = self
            .uncompressed
            .par_drain(..)
            .map(Difference::compress)
            .collect();
        for frame in frames {
            self.encoder
                .write_lzw_pre_encoded_frame(&frame)
                .expect(IN_MEMORY);
        }
    }

    /// The bytes of the GIF file.
    pub fn finish(mut self) -> Vec<u8> {
        self.compress_batch();
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

impl Difference {
    fn add_pixel(&mut self, index: usize, colour: u32) {
        match self.runs.last_mut() {
            Some(run) if run.start + run.length == index && run.colour == colour => run.length += 1,
            _ => self.runs.push(ColourRun {
                start: index,
                length: 1,
                colour,
            }),
        }
    }

    fn compress(self) -> gif::Frame<'static> {
        let mut frame = self
            .with_exact_colours()
            .unwrap_or_else(|| self.with_nearest_colours());
        frame.left = self.rect.x as u16;
        frame.top = self.rect.y as u16;
        frame.delay = self.centiseconds;
        frame.dispose = gif::DisposalMethod::Keep;
        frame.make_lzw_pre_encoded();
        frame
    }

    /// The frame in its true colours, if a palette has room for them all.
    fn with_exact_colours(&self) -> Option<gif::Frame<'static>> {
        // The first entry stands for the transparent pixels.
        let mut palette = vec![[0; 3]];
        let mut numbers = FxHashMap::default();
        let mut pixels = vec![TRANSPARENT; self.rect.size().area()];
        for run in &self.runs {
            let number = *numbers.entry(run.colour).or_insert(palette.len());
            if number == palette.len() {
                palette.push(rgb(run.colour));
            }
            pixels[run.start..][..run.length].fill(u8::try_from(number).ok()?);
        }
        Some(gif::Frame::from_palette_pixels(
            self.rect.width as u16,
            self.rect.height as u16,
            pixels,
            palette.into_flattened(),
            Some(TRANSPARENT),
        ))
    }

    /// The frame in the 256 colours that come nearest to its own.
    fn with_nearest_colours(&self) -> gif::Frame<'static> {
        let mut pixels = vec![[0; 4]; self.rect.size().area()];
        for run in &self.runs {
            let [red, green, blue] = rgb(run.colour);
            pixels[run.start..][..run.length].fill([red, green, blue, u8::MAX]);
        }
        gif::Frame::from_rgba_speed(
            self.rect.width as u16,
            self.rect.height as u16,
            pixels.as_flattened_mut(),
            QUANTISER_SPEED,
        )
    }
}
