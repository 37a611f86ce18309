//! One frame of a texture, scaled and ready to draw.

use image::imageops;

use super::{Art, Frame, Point, Rect, Size, Texture, colour::Colour};

/// Below this size, picking single pixels would lose whole features, so they are averaged.
const SMALLEST_SHARP: i32 = 16;

/// Which picture to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Look {
    pub texture: Texture,
    /// Wraps round, so a strip of any length will do.
    pub frame: u32,
    pub mirrored: bool,
}

impl Texture {
    pub(super) fn frame(self, frame: u32) -> Look {
        Look {
            texture: self,
            frame,
            mirrored: false,
        }
    }
}

/// A run of visible pixels in one row.
struct Span {
    start: Point,
    length: i32,
    opaque: bool,
    /// Where its pixels begin.
    first: usize,
}

/// Only the visible pixels, so that drawing is mostly plain copies.
pub(super) struct Sprite {
    spans: Vec<Span>,
    pixels: Vec<u32>,
}

impl Sprite {
    pub fn new(art: &Art, look: Look, size: Size) -> Self {
        let mut sprite = Self {
            spans: Vec::new(),
            pixels: Vec::new(),
        };
        scale(art, look, size, |y, row| {
            let mut x = 0;
            for run in row.chunk_by(|a, b| {
                (a.alpha() == 0, a.alpha() == 255) == (b.alpha() == 0, b.alpha() == 255)
            }) {
                let (length, opaque) = (run.len() as i32, run[0].alpha() == 255);
                if run[0].alpha() > 0 {
                    sprite.spans.push(Span {
                        start: Point::new(x, y),
                        length,
                        opaque,
                        first: sprite.pixels.len(),
                    });
                    sprite.pixels.extend(
                        run.iter()
                            .map(|colour| if opaque { colour.pixel() } else { colour.0 }),
                    );
                }
                x += length;
            }
        });
        sprite
    }

    pub fn draw(&self, frame: &mut Frame, corner: Point, clip: Rect) {
        for span in &self.spans {
            let start = corner.offset(span.start.x, span.start.y);
            let (left, right) = (
                start.x.max(clip.x),
                (start.x + span.length).min(clip.right()),
            );
            if left < right && (clip.y..clip.bottom()).contains(&start.y) {
                let to = frame.span_mut(Point::new(left, start.y), (right - left) as usize);
                let from = &self.pixels[span.first + (left - start.x) as usize..][..to.len()];
                if span.opaque {
                    to.copy_from_slice(from);
                } else {
                    to.iter_mut()
                        .zip(from)
                        .for_each(|(below, &colour)| *below = Colour(colour).over(*below));
                }
            }
        }
    }
}

/// Passes each row of a frame, scaled to `size` without blur, to `take`.
pub(super) fn scale(art: &Art, look: Look, size: Size, mut take: impl FnMut(i32, &[Colour])) {
    let frames = art.frames(look.texture);
    let mut image = art.image(look.texture);
    let averaged;
    if size.height < SMALLEST_SHARP {
        averaged = imageops::thumbnail(image, size.width as u32 * frames, size.height as u32);
        image = &averaged;
    }
    let width = image.width() / frames;
    let source = |at: i32, of: i32, within: u32| (2 * at as u32 + 1) * within / (2 * of as u32);
    let column = |x| {
        look.frame % frames * width
            + source(
                if look.mirrored { size.width - 1 - x } else { x },
                size.width,
                width,
            )
    };
    let columns: Vec<u32> = (0..size.width).map(column).collect();
    let (mut row, mut row_source) = (Vec::new(), None);
    for y in 0..size.height {
        let from = source(y, size.height, image.height());
        if row_source.replace(from) != Some(from) {
            row.clear();
            row.extend(
                columns
                    .iter()
                    .map(|&x| Colour::from(*image.get_pixel(x, from))),
            );
        }
        take(y, &row);
    }
}
