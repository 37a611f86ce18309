//! Finding the pictures in one image by the transparent gaps between them.

use image::{RgbaImage, imageops};

use crate::store::images::Dimensions;

pub const MOST_FRAMES: u32 = 64;
/// Fewer things than this in a grid can be one picture, such as a heap of four coins.
const FEWEST_PICTURES_IN_A_SHEET: u32 = 6;
/// In a large sheet a few pictures touch, so one border in this many needs no gap.
const BORDERS_PER_CROSSED_ONE: u32 = 4;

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
        self.crossed_borders(count) == Some(0)
    }

    /// How many borders between `count` equal parts have no gap, unless some part is empty.
    fn crossed_borders(&self, count: u32) -> Option<u32> {
        let Self(is_clear) = self;
        let parts = count as usize;
        // The image may have been shrunk, so a border is taken to the nearest pixel.
        let start_of = |part: usize| (part * is_clear.len() + parts / 2) / parts;
        let mut crossed = 0;
        for part in 0..parts {
            let start = start_of(part);
            if !is_clear[start..start_of(part + 1)].contains(&false) {
                return None;
            }
            if start > 0 && !is_clear[start] && !is_clear[start - 1] {
                crossed += 1;
            }
        }
        Some(crossed)
    }

    /// The most columns or rows of a sheet that the gaps allow. The image was `length` pixels long
    /// in its file, and each must be a whole number of those.
    fn most_in_a_sheet(&self, length: u32) -> Option<u32> {
        let fits = |&count: &u32| {
            let most_crossed = (count - 1) / BORDERS_PER_CROSSED_ONE;
            let is_few = |crossed| crossed <= most_crossed;
            length.is_multiple_of(count) && self.crossed_borders(count).is_some_and(is_few)
        };
        (2..=MOST_FRAMES).rev().find(fits)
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
        let rows = Gaps::between_rows(image).most_in_a_sheet(source.height)?;
        let columns = Gaps::between_columns(image).most_in_a_sheet(source.width)?;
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
