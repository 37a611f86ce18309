//! Making images of any shape into a row of square frames.

use image::RgbaImage;

use super::{
    choice::Frames,
    gaps::{Gaps, MOST_FRAMES, Sheet, cut_row},
    names::{is_figure, is_ground, subject_of},
};
use crate::{
    draw::{Texture, nearest},
    store::images::{Dimensions, Flaw},
};

/// A column of fewer squares than this is one tall figure.
const FEWEST_FRAMES_IN_A_COLUMN: u32 = 3;
/// The font and the logo are kept within this. Its height is an odd multiple of the font's.
const LARGEST_PICTURE: Dimensions = Dimensions {
    width: 2800,
    height: 350,
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Contents {
    /// The file is the font or the logo, which keep their shape.
    Picture,
    OneFrame,
    /// The file may be a strip of frames. A row of whole squares is always taken for one.
    Squares,
    /// The file may be a strip, and gaps between its figures count for more than its size.
    AnyFrames,
}

/// How files are to be fitted to a texture.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Fitting {
    contents: Contents,
    /// No frame keeps a longer side than this.
    side: u32,
    pub is_ground: bool,
    /// Only figures and coins are looked at for a grid, as other things can be patterns of dots.
    may_be_a_sheet: bool,
}

impl Fitting {
    /// `cell` is how many pixels to keep for the side of a cell.
    pub fn new(texture: Texture, frames: &Frames, cell: u32) -> Self {
        let contents = if !texture.is_strip() {
            Contents::Picture
        } else if frames.paths.len() > 1 {
            Contents::OneFrame
        } else if frames.is_foreign {
            Contents::AnyFrames
        } else {
            Contents::Squares
        };
        let subject = subject_of(texture);
        let is_animated = is_figure(subject) || subject == "coin";
        Self {
            contents,
            side: cell * texture.cells_across(),
            is_ground: is_ground(texture),
            may_be_a_sheet: is_animated && contents != Contents::OneFrame,
        }
    }

    /// The size to which a file's image is shrunk as it is read.
    pub fn size_to_keep(self, source: Dimensions) -> Result<Dimensions, Flaw> {
        let Dimensions { width, height } = source;
        let (short, long) = (width.min(height), width.max(height));
        match self.contents {
            Contents::Picture => {
                let low = shrunk(source, height, LARGEST_PICTURE.height);
                Ok(shrunk(low, low.width, LARGEST_PICTURE.width))
            }
            Contents::OneFrame => Ok(shrunk(source, long, self.side)),
            _ if long > MOST_FRAMES * short => Err(Flaw::new(format_args!(
                "the image is {width}x{height}, over the limit of {MOST_FRAMES} squares in a row"
            ))),
            _ => Ok(shrunk(source, short, self.side)),
        }
    }

    /// The grid of pictures in an image, if it may have one and does.
    pub fn sheet_in(self, image: &RgbaImage, source: Dimensions) -> Option<Sheet> {
        if self.may_be_a_sheet {
            Sheet::in_image(image, source)
        } else {
            None
        }
    }

    /// The frames of an image, which had the size `source` in its file.
    pub fn cut(self, image: RgbaImage, source: Dimensions) -> Vec<RgbaImage> {
        if matches!(self.contents, Contents::Picture | Contents::OneFrame) {
            return vec![image];
        }
        let columns = self.frames_across(&image, source);
        let rows = match source.height / source.width {
            rows @ FEWEST_FRAMES_IN_A_COLUMN.. if source.height.is_multiple_of(source.width) => {
                rows
            }
            _ => 1,
        };
        if columns * rows == 1 {
            return vec![image];
        }
        let height = image.height() / rows;
        let mut frames = Vec::new();
        for row in 0..rows {
            frames.extend(cut_row(&image, columns, row * height, height));
        }
        frames
    }

    /// How many frames lie side by side in an image.
    fn frames_across(self, image: &RgbaImage, source: Dimensions) -> u32 {
        let Dimensions { width, height } = source;
        let squares = width.is_multiple_of(height).then_some(width / height);
        let gaps = Gaps::between_columns(image);
        if let Some(count) = squares
            && (self.contents == Contents::Squares || gaps.allow_parts(count))
        {
            return count;
        }
        // Frames that are not square show by the gaps between them. None is under a third as wide
        // as it is high.
        let most = (3 * width / height).min(MOST_FRAMES);
        let fits = |&count: &u32| width.is_multiple_of(count) && gaps.allow_parts(count);
        let by_gaps = (2..=most).rev().find(fits).filter(|_| width > height);
        by_gaps.or(squares).unwrap_or(1)
    }
}

/// `size`, shrunk by as much as takes `length` down to `limit`.
fn shrunk(size: Dimensions, length: u32, limit: u32) -> Dimensions {
    let scale = |side: u32| (side * limit.min(length) / length).max(1);
    Dimensions {
        width: scale(size.width),
        height: scale(size.height),
    }
}

/// The frames as squares of one size, side by side. There is no image if there are no frames.
pub(super) fn join(mut frames: Vec<RgbaImage>, fitting: Fitting) -> Option<RgbaImage> {
    if fitting.contents == Contents::Picture {
        return frames.pop();
    }
    let long_sides = frames.iter().map(|frame| frame.width().max(frame.height()));
    let side = long_sides.max()?.min(fitting.side);
    let mut strip = RgbaImage::new(side * frames.len() as u32, side);
    for (index, frame) in (0..).zip(frames) {
        let (width, height) = frame.dimensions();
        let is_opaque = || frame.pixels().all(|pixel| pixel[3] == u8::MAX);
        // Ground is stretched over its cell. Anything else keeps its shape, and stands at the foot.
        let (fitted_width, fitted_height) = if fitting.is_ground && is_opaque() {
            (side, side)
        } else {
            let long = width.max(height);
            ((width * side / long).max(1), (height * side / long).max(1))
        };
        let left = index * side + (side - fitted_width) / 2;
        let top = side - fitted_height;
        for y in 0..fitted_height {
            let source_y = nearest(y as i32, fitted_height as i32, height);
            for x in 0..fitted_width {
                let source_x = nearest(x as i32, fitted_width as i32, width);
                strip.put_pixel(left + x, top + y, frame[(source_x, source_y)]);
            }
        }
    }
    Some(strip)
}
