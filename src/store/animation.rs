//! Frames as an animated GIF. It uses `image`'s own GIF library directly, as only that can store a
//! frame as its difference from the last.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::picture::{IN_MEMORY, rgb};
use crate::draw::{Frame, Rect, Size};

/// This many frames are compressed at once, on all cores.
const BATCH: usize = 32;

pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Vec<u32>,
    batch: Vec<Patch>,
}

/// What one frame changes.
struct Patch {
    rect: Rect,
    /// Where in the rectangle a run of one colour starts, its length, and the colour.
    runs: Vec<(usize, usize, u32)>,
    centiseconds: u16,
}

impl Animation {
    /// Each side must fit in 16 bits.
    pub fn new(size: Size) -> Self {
        let mut encoder = gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[])
            .expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        // No framebuffer holds this pixel, so the first frame is all new.
        Self {
            encoder,
            shown: vec![u32::MAX; size.area()],
            batch: Vec::new(),
        }
    }

    /// `changes` must cover all that differs from the last frame added.
    pub fn add(&mut self, frame: &Frame, changes: &[Rect], centiseconds: u16) {
        let rect = changes
            .iter()
            .copied()
            .reduce(Rect::union)
            .unwrap_or(Rect::new(0, 0, 1, 1));
        let mut runs: Vec<(usize, usize, u32)> = Vec::new();
        for &change in changes {
            for (y, row) in (change.y..).zip(frame.rows(change)) {
                let shown = &mut self.shown[(y * frame.size().width + change.x) as usize..];
                let start = ((y - rect.y) * rect.width + change.x - rect.x) as usize;
                for ((at, &new), shown) in (start..).zip(row).zip(shown) {
                    match runs.last_mut() {
                        _ if std::mem::replace(shown, new) == new => {}
                        Some((first, length, colour))
                            if (*first + *length, *colour) == (at, new) =>
                        {
                            *length += 1
                        }
                        _ => runs.push((at, 1, new)),
                    }
                }
            }
        }
        self.batch.push(Patch {
            rect,
            runs,
            centiseconds,
        });
        if self.batch.len() == BATCH {
            self.flush();
        }
    }

    fn flush(&mut self) {
        for frame in self
            .batch
            .par_drain(..)
            .map(Patch::compress)
            .collect::<Vec<_>>()
        {
            self.encoder
                .write_lzw_pre_encoded_frame(&frame)
                .expect(IN_MEMORY);
        }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.flush();
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

impl Patch {
    fn compress(self) -> gif::Frame<'static> {
        let mut frame = self.exact().unwrap_or_else(|| self.quantised());
        (frame.left, frame.top) = (self.rect.x as u16, self.rect.y as u16);
        (frame.delay, frame.dispose) = (self.centiseconds, gif::DisposalMethod::Keep);
        frame.make_lzw_pre_encoded();
        frame
    }

    /// With the true colours, if there are at most 255. Colour 0 lets the last frame show through.
    fn exact(&self) -> Option<gif::Frame<'static>> {
        let (mut palette, mut numbers) = (vec![[0; 3]], FxHashMap::default());
        let mut indices = vec![0; self.rect.size().area()];
        for &(first, length, colour) in &self.runs {
            let number = *numbers.entry(colour).or_insert_with(|| {
                palette.push(rgb(colour));
                palette.len() - 1
            });
            indices[first..][..length].fill(u8::try_from(number).ok()?);
        }
        Some(gif::Frame::from_palette_pixels(
            self.rect.width as u16,
            self.rect.height as u16,
            indices,
            palette.into_flattened(),
            Some(0),
        ))
    }

    fn quantised(&self) -> gif::Frame<'static> {
        let mut pixels = vec![[0; 4]; self.rect.size().area()];
        for &(first, length, colour) in &self.runs {
            pixels[first..][..length].fill((colour << 8 | 0xff).to_be_bytes());
        }
        gif::Frame::from_rgba_speed(
            self.rect.width as u16,
            self.rect.height as u16,
            pixels.as_flattened_mut(),
            20,
        )
    }
}
