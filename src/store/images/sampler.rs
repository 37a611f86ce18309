//! Shrinking an image while its rows go by.

use image::{Rgba, RgbaImage};

use super::flaw::Flaw;
use crate::draw::nearest;

/// An image may have as many pixels as a square of this side.
pub const LARGEST_SQUARE: u64 = 4096;
const LONGEST_SIDE: u32 = 32768;

/// The size of an image, in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Dimensions {
    pub width: u32,
    pub height: u32,
}

impl Dimensions {
    pub fn pixels(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }
}

/// Keeps the very pixels that drawing the whole image at the smaller size would pick.
pub(super) struct Sampler {
    pub image: RgbaImage,
    /// The source's column for each of the image's.
    columns: Vec<u32>,
    /// The source's row for each of the image's, in rising order.
    rows: Vec<u32>,
}

impl Sampler {
    /// Refuses a source that is over the limits. `plan` gives a size that is no larger.
    pub fn new(
        source: Dimensions,
        plan: impl FnOnce(Dimensions) -> Result<Dimensions, Flaw>,
    ) -> Result<Self, Flaw> {
        let Dimensions { width, height } = source;
        if source.pixels() > LARGEST_SQUARE * LARGEST_SQUARE || width.max(height) > LONGEST_SIDE {
            return Err(Flaw::new(format_args!(
                "the image is {width}x{height}, over the limit of as many pixels as \
                 {LARGEST_SQUARE}x{LARGEST_SQUARE} and {LONGEST_SIDE} a side"
            )));
        }
        let kept = plan(source)?;
        Ok(Self {
            image: RgbaImage::new(kept.width, kept.height),
            columns: picks(kept.width, width),
            rows: picks(kept.height, height),
        })
    }

    /// Takes what is wanted of the source's row `y`. `pixel_at` gives the pixel in a column, unless
    /// that comes in another pass over the row.
    pub fn take_row(&mut self, y: u32, pixel_at: impl Fn(u32) -> Option<Rgba<u8>>) {
        let Ok(kept_y) = self.rows.binary_search(&y) else {
            return;
        };
        for (kept_x, &x) in (0..).zip(&self.columns) {
            if let Some(pixel) = pixel_at(x) {
                self.image.put_pixel(kept_x, kept_y as u32, pixel);
            }
        }
    }
}

fn picks(kept_length: u32, source_length: u32) -> Vec<u32> {
    (0..kept_length as i32)
        .map(|index| nearest(index, kept_length as i32, source_length))
        .collect()
}
