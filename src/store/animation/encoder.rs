//! The GIF file. It uses `image`'s own GIF library directly, as only that can store a frame as its
//! difference from the last.

use rayon::prelude::*;

use super::difference::Difference;
use crate::{
    draw::{Frame, Rect, Size},
    store::picture::IN_MEMORY,
};

/// This many frames are compressed at once, on all cores.
const BATCH: usize = 32;
/// No framebuffer holds this pixel, so the whole first frame differs from it.
const NO_PIXEL: u32 = u32::MAX;

pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    /// The pixels of the last frame added.
    shown: Vec<u32>,
    uncompressed: Vec<Difference>,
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
        let difference = Difference::catch_up(&mut self.shown, frame, changes, centiseconds);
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
