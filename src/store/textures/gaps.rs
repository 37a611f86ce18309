//! Finding the pictures in one image by the transparent gaps between them.

use image::{RgbaImage, imageops};

use crate::store::images::Dimensions;

pub const MOST_FRAMES: u32 = 64;
/// Fewer things than this in a grid can be one picture, such as a heap of four coins.
const FEWEST_PICTURES_IN_A_SHEET: u32 = 6;

/// For each column of an image, or for each row, whether it is wholly transparent.
pub(super) struct Gaps(Vec<bool>);

impl Gaps {
    pub fn between_columns(image: &RgbaImage) -> Self {
        let is_clear = |x| (0..image.height()).all(|y| image[(x, y)][3] == 0);
        Self((0..image.width()).map(is_clear).collect())
    }

    fn between_rows(image: &RgbaImage) -> Self {
        let is_clear = |y| (0..image.width()).all(|x| image[(x, y)][3] == 0);
        Self((0..image.height()).map(is_clear).collect())
    }

    /// Whether the image falls into `count` equal parts that each show something, with no figure
    /// cut in two.
    pub fn allow_parts(&self, count: u32) -> bool {
        let Self(is_clear) = self;
        let start_of = |part: u32| part as usize * is_clear.len() / count as usize;
        (0..count).all(|part| {
            let start = start_of(part);
            let is_parted = start == 0 || is_clear[start] || is_clear[start - 1];
            is_parted && is_clear[start..start_of(part + 1)].contains(&false)
        })
    }

    /// The most parts, from two up to `limit`, that the gaps allow. The image was `length` pixels
    /// long in its file, and each part must be a whole number of those.
    pub fn most_parts(&self, length: u32, limit: u32) -> Option<u32> {
        let fits = |&count: &u32| length.is_multiple_of(count) && self.allow_parts(count);
        (2..=limit).rev().find(fits)
    }
}

/// Pictures in a grid. Nothing says what each row shows, so only the first can be used.
pub(super) struct Sheet {
    pub columns: u32,
    pub rows: u32,
}

impl Sheet {
    /// The grid in an image that had the size `source` in its file, if there is one.
    pub fn in_image(image: &RgbaImage, source: Dimensions) -> Option<Self> {
        let rows = Gaps::between_rows(image).most_parts(source.height, MOST_FRAMES)?;
        let columns = Gaps::between_columns(image).most_parts(source.width, MOST_FRAMES)?;
        // A strip of figures that float above their shadows has two rows too, but of flat cells.
        let is_flat = source.width / columns >= 2 * (source.height / rows);
        (columns * rows >= FEWEST_PICTURES_IN_A_SHEET && !is_flat).then_some(Self { columns, rows })
    }

    /// The pictures of the first row, which may have fewer than the others.
    pub fn first_row(&self, image: &RgbaImage) -> Vec<RgbaImage> {
        let mut pictures = cut_row(image, self.columns, 0, image.height() / self.rows);
        pictures.retain(|picture| picture.pixels().any(|pixel| pixel[3] > 0));
        pictures
    }
}

/// The band of `image` that starts at `top` and has this `height`, cut into `count` equal parts.
pub(super) fn cut_row(image: &RgbaImage, count: u32, top: u32, height: u32) -> Vec<RgbaImage> {
    let width = image.width() / count;
    let mut parts = Vec::new();
    for index in 0..count {
        let left = index * image.width() / count;
        parts.push(imageops::crop_imm(image, left, top, width, height).to_image());
    }
    parts
}
