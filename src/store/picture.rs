//! A frame as a PNG.

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::draw::{Frame, Size};

pub(super) const IN_MEMORY: &str = "encoding to memory cannot fail";

pub(super) fn rgb(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

pub fn png(frame: &Frame) -> Vec<u8> {
    let Size { width, height } = frame.size();
    let (pixels, mut file): (Vec<[u8; 3]>, _) = (
        frame.pixels().iter().copied().map(rgb).collect(),
        Vec::new(),
    );
    // Scaled pixel art mostly repeats the row above.
    let encoder =
        PngEncoder::new_with_quality(&mut file, CompressionType::Level(1), FilterType::Up);
    encoder
        .write_image(
            pixels.as_flattened(),
            width as u32,
            height as u32,
            ExtendedColorType::Rgb8,
        )
        .expect(IN_MEMORY);
    file
}
