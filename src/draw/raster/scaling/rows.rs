//! Scaling a frame of a texture without blur.

use image::imageops;

use crate::draw::{
    art::Art,
    raster::{colour::Colour, geometry::Size},
    texture::Look,
};

/// Below this size, picking single pixels would lose whole features, so they are averaged.
const SMALLEST_SHARP: i32 = 16;

/// Scales a frame to `size`, and passes each row to `take`, with its number.
pub(crate) fn each_scaled_row(
    art: &Art,
    look: Look,
    size: Size,
    mut take: impl FnMut(i32, &[Colour]),
) {
    let (mut image, frames) = art.strip_of(look);
    let averaged;
    if size.height < SMALLEST_SHARP {
        averaged = imageops::thumbnail(image, size.width as u32 * frames, size.height as u32);
        image = &averaged;
    }
    let frame_width = image.width() / frames;
    let frame_left = look.frame % frames * frame_width;
    let mut columns: Vec<u32> = (0..size.width)
        .map(|x| frame_left + nearest(x, size.width, frame_width))
        .collect();
    if look.mirrored {
        columns.reverse();
    }

    let mut row = Vec::new();
    let mut last_source_y = None;
    for y in 0..size.height {
        let source_y = nearest(y, size.height, image.height());
        // An enlarged picture repeats each row, which need be read only once.
        if last_source_y != Some(source_y) {
            last_source_y = Some(source_y);
            row.clear();
            row.extend(columns.iter().map(|&x| Colour::from(image[(x, source_y)])));
        }
        take(y, &row);
    }
}

/// The source pixel that lies under the centre of the scaled pixel at `index`.
pub fn nearest(index: i32, scaled_length: i32, source_length: u32) -> u32 {
    (2 * index as u32 + 1) * source_length / (2 * scaled_length as u32)
}
