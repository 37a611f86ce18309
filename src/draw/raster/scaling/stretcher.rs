//! Drawing a frame at any size straight from its image, with no scaled copy to keep.

use image::{Rgba, RgbaImage};

use super::rows::nearest;
use crate::draw::{
    art::Art,
    raster::{colour::Colour, frame::Frame, geometry::Rect},
    texture::Look,
};

/// The lists that stretching needs, kept so that it does not allocate.
#[derive(Default)]
pub(crate) struct Stretcher {
    /// The image's column for each pixel of the line.
    columns: Vec<usize>,
    /// One row of the image, stretched.
    line: Vec<Colour>,
}

impl Stretcher {
    /// Has room for lines of up to this many pixels.
    pub fn new(width: usize) -> Self {
        Self {
            columns: Vec::with_capacity(width),
            line: Vec::with_capacity(width),
        }
    }

    /// Draws `part` of a picture that fills `rect`. The part must lie within it and the frame.
    pub fn draw(&mut self, frame: &mut Frame, art: &Art, look: Look, rect: Rect, part: Rect) {
        let (image, frames) = art.strip_of(look);
        let frame_width = image.width() / frames;
        self.columns.clear();
        for x in part.x..part.right() {
            let mut column = nearest(x - rect.x, rect.width, frame_width);
            if look.mirrored {
                column = frame_width - 1 - column;
            }
            self.columns
                .push((look.frame * frame_width + column) as usize);
        }

        let mut last_row = None;
        // The pixels that the last row became, if it is opaque.
        let mut drawn: Option<&[u32]> = None;
        for (y, pixels) in (part.y..).zip(frame.rows_mut(part)) {
            let row = nearest(y - rect.y, rect.height, image.height());
            // An enlarged picture repeats each row, which need be read only once.
            if last_row != Some(row) {
                last_row = Some(row);
                let source = row_of(image, row);
                let colours = self.columns.iter().map(|&x| Colour::from(Rgba(source[x])));
                self.line.clear();
                self.line.extend(colours);
                drawn = None;
                if self.line.iter().all(|colour| colour.is_opaque()) {
                    copy_line(&self.line, pixels);
                    drawn = Some(pixels);
                    continue;
                }
            }
            if let Some(drawn) = drawn {
                pixels.copy_from_slice(drawn);
            } else {
                blend_line(&self.line, pixels);
            }
        }
    }
}

/// The pixels of one of an image's rows. This is much quicker than asking the image for each.
fn row_of(image: &RgbaImage, row: u32) -> &[[u8; 4]] {
    let (pixels, _) = image.as_raw().as_chunks();
    let width = image.width() as usize;
    &pixels[row as usize * width..][..width]
}

fn copy_line(line: &[Colour], pixels: &mut [u32]) {
    for (pixel, colour) in pixels.iter_mut().zip(line) {
        *pixel = colour.pixel();
    }
}

fn blend_line(line: &[Colour], pixels: &mut [u32]) {
    for (pixel, colour) in pixels.iter_mut().zip(line) {
        *pixel = colour.over(*pixel);
    }
}
