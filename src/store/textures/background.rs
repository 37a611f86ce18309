//! Taking the background from behind a figure. MiniLibX cannot draw transparency, so authors paint
//! their floor there, or a plain colour that their own code leaves out.

use image::{Rgba, RgbaImage};

const CLEAR: Rgba<u8> = Rgba([0; 4]);
/// How many thirds of an image's edge must match, for a plain colour to be its background.
const THIRDS_OF_PLAIN_EDGE: usize = 2;
/// A match with the floor is seldom chance, so less of it will do.
const THIRDS_OF_FLOOR_EDGE: usize = 1;
/// Less than this part of an image is a mark on a plain thing, such as the handle of a door.
const SMALLEST_FIGURE_DIVISOR: usize = 16;

/// Clears what is round the figure in an opaque image, if that is the first frame of `floor`.
pub(super) fn clear_floor(image: &mut RgbaImage, floor: &RgbaImage) {
    if image.dimensions() == (floor.height(), floor.height()) {
        clear_from_edge(image, THIRDS_OF_FLOOR_EDGE, |at| floor[at]);
    }
}

/// Clears what is round the figure in an opaque image, if that is the colour of both upper corners.
pub(super) fn clear_plain_colour(image: &mut RgbaImage) {
    let colour = image[(0, 0)];
    let figure_pixels = image.pixels().filter(|&&pixel| pixel != colour).count();
    let is_figure = figure_pixels * SMALLEST_FIGURE_DIVISOR >= image.pixels().len();
    if is_figure && image[(image.width() - 1, 0)] == colour {
        clear_from_edge(image, THIRDS_OF_PLAIN_EDGE, |_| colour);
    }
}

/// Follows the background in from the edge, so that the figure keeps any of it that it encloses.
fn clear_from_edge(
    image: &mut RgbaImage,
    least_thirds: usize,
    background_at: impl Fn((u32, u32)) -> Rgba<u8>,
) {
    let is_opaque = image.pixels().all(|pixel| pixel[3] == u8::MAX);
    let mut pixels = image.enumerate_pixels();
    let has_figure = pixels.any(|(x, y, &pixel)| pixel != background_at((x, y)));
    if !is_opaque || !has_figure {
        return;
    }
    let (width, height) = image.dimensions();
    let mut to_clear = Vec::new();
    for x in 0..width {
        to_clear.extend([(x, 0), (x, height - 1)]);
    }
    for y in 0..height {
        to_clear.extend([(0, y), (width - 1, y)]);
    }
    let edge_length = to_clear.len();
    to_clear.retain(|&at| image[at] == background_at(at));
    if 3 * to_clear.len() < least_thirds * edge_length {
        return;
    }
    while let Some(at @ (x, y)) = to_clear.pop() {
        if x < width && y < height && image[at] != CLEAR && image[at] == background_at(at) {
            image[at] = CLEAR;
            to_clear.extend([(x + 1, y), (x.wrapping_sub(1), y)]);
            to_clear.extend([(x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
}
