//! Frames as PNG and GIF.

use image::{
    ExtendedColorType, ImageEncoder,
    codecs::png::{CompressionType, FilterType, PngEncoder},
};
use rustc_hash::FxHashMap;

use crate::draw::{Frame, Rect, Size};

const IN_MEMORY: &str = "encoding to memory cannot fail";

fn rgb(pixel: u32) -> [u8; 3] {
    let [_, red, green, blue] = pixel.to_be_bytes();
    [red, green, blue]
}

pub fn png(frame: &Frame) -> Vec<u8> {
    let Size { width, height } = frame.size();
    let (pixels, mut file): (Vec<[u8; 3]>, _) =
        (frame.pixels().iter().copied().map(rgb).collect(), Vec::new());
    // Scaled pixel art mostly repeats the row above.
    let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Level(1), FilterType::Up);
    encoder
        .write_image(pixels.as_flattened(), width as u32, height as u32, ExtendedColorType::Rgb8)
        .expect(IN_MEMORY);
    file
}

/// An animated GIF. It uses `image`'s own GIF library directly, as only that can store a frame as
/// its difference from the last.
pub struct Animation {
    encoder: gif::Encoder<Vec<u8>>,
    shown: Vec<u32>,
}

impl Animation {
    /// Each side must fit in 16 bits.
    pub fn new(size: Size) -> Self {
        let mut encoder =
            gif::Encoder::new(Vec::new(), size.width as u16, size.height as u16, &[]).expect(IN_MEMORY);
        encoder.set_repeat(gif::Repeat::Infinite).expect(IN_MEMORY);
        Self { encoder, shown: vec![UNCHANGED; size.area()] }
    }

    /// `changes` must cover all that differs from the last frame added.
    pub fn add(&mut self, frame: &Frame, changes: &[Rect], centiseconds: u16) {
        let rect = changes.iter().copied().reduce(Rect::union).unwrap_or(Rect::new(0, 0, 1, 1));
        let mut pixels = vec![UNCHANGED; rect.size().area()];
        for &change in changes {
            for (y, row) in (change.y..).zip(frame.rows(change)) {
                let shown = &mut self.shown[(y * frame.size().width + change.x) as usize..];
                let patch = &mut pixels[((y - rect.y) * rect.width + change.x - rect.x) as usize..];
                for ((&new, shown), patch) in row.iter().zip(shown).zip(patch) {
                    *patch = if std::mem::replace(shown, new) == new { UNCHANGED } else { new };
                }
            }
        }
        let (width, height) = (rect.width as u16, rect.height as u16);
        let mut patch = indexed(width, height, &pixels).unwrap_or_else(|| quantised(width, height, &pixels));
        (patch.left, patch.top) = (rect.x as u16, rect.y as u16);
        (patch.delay, patch.dispose) = (centiseconds, gif::DisposalMethod::Keep);
        self.encoder.write_frame(&patch).expect(IN_MEMORY);
    }

    pub fn finish(self) -> Vec<u8> {
        self.encoder.into_inner().expect(IN_MEMORY)
    }
}

/// No framebuffer holds this pixel.
const UNCHANGED: u32 = u32::MAX;

/// The exact colours, if there are at most 256. Pixel art comes in long runs, so this is quick.
fn indexed(width: u16, height: u16, pixels: &[u32]) -> Option<gif::Frame<'static>> {
    let (mut palette, mut numbers) = (vec![[0; 3]], FxHashMap::from_iter([(UNCHANGED, 0)]));
    let mut indices = Vec::with_capacity(pixels.len());
    for run in pixels.chunk_by(|a, b| a == b) {
        let number = *numbers.entry(run[0]).or_insert_with(|| {
            palette.push(rgb(run[0]));
            palette.len() - 1
        });
        indices.resize(indices.len() + run.len(), u8::try_from(number).ok()?);
    }
    Some(gif::Frame::from_palette_pixels(width, height, indices, palette.into_flattened(), Some(0)))
}

fn quantised(width: u16, height: u16, pixels: &[u32]) -> gif::Frame<'static> {
    let rgba = |&pixel: &u32| if pixel == UNCHANGED { [0; 4] } else { (pixel << 8 | 0xff).to_be_bytes() };
    gif::Frame::from_rgba_speed(width, height, &mut pixels.iter().flat_map(rgba).collect::<Vec<_>>(), 20)
}
