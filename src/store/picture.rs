//! A frame as a PNG. It uses `image`'s own PNG library directly, as only that takes a row at a time,
//! and a second copy of a large picture would be most of the time and memory.

use std::io::Write;

use png::{ColorType, DeflateCompression, Encoder, Filter};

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
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, width as u32, height as u32);
    encoder.set_color(ColorType::Rgb);
    encoder.set_deflate_compression(DeflateCompression::Level(1));
    // Scaled pixel art mostly repeats the row above.
    encoder.set_filter(Filter::Up);
    let mut writer = encoder.write_header().expect(IN_MEMORY);
    let mut stream = writer.stream_writer().expect(IN_MEMORY);
    let mut colours = Vec::new();
    for row in frame.pixels().chunks_exact(width as usize) {
        colours.clear();
        colours.extend(row.iter().copied().map(rgb));
        stream.write_all(colours.as_flattened()).expect(IN_MEMORY);
    }
    stream.finish().expect(IN_MEMORY);
    writer.finish().expect(IN_MEMORY);
    file
}
