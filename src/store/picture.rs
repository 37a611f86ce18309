//! A frame as a PNG.

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};

use crate::draw::{Frame, Size};

pub(super) const IN_MEMORY: &str = "encoding to memory cannot fail";

/// The red, green and blue of a framebuffer's `0x00RRGGBB` pixel.
pub(super) fn rgb(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

/// The bytes of a PNG file that shows `frame`.
pub fn png(frame: &Frame) -> Vec<u8> {
    let Size { width, height } = frame.size();
    let pixels: Vec<[u8; 3]> = frame.pixels().iter().copied().map(rgb).collect();
    let mut file = Vec::new();
    // Scaled pixel art mostly repeats the row above.
    PngEncoder::new_with_quality(&mut file, CompressionType::Level(1), FilterType::Up)
        .write_image(
            pixels.as_flattened(),
            width as u32,
            height as u32,
            ExtendedColorType::Rgb8,
        )
        .expect(IN_MEMORY);
    file
}
