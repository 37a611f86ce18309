//! The picture of a checked map, with its faults marked as the editor marks them.

use so_long::{
    app::editor::{Work, marks_of_document},
    draw::{Art, Canvas, Size, maze},
    edit::Document,
    map::Refusal,
};
use wasm_bindgen::prelude::*;

/// The side of a cell in the art. The page enlarges a picture by whole numbers from there.
const LARGEST_CELL: u32 = 16;

#[wasm_bindgen(getter_with_clone)]
pub struct Picture {
    pub width: i32,
    /// Rows of RGBA.
    pub pixels: Vec<u8>,
}

/// A frame's pixel, in the page's order of colours.
#[inline(always)]
pub fn rgba_of(pixel: u32) -> [u8; 4] {
    // WebAssembly has no instruction that reverses bytes, but has one that rotates.
    let blue_and_red = (pixel & 0xff_00ff).rotate_left(16);
    (0xff00_0000 | blue_and_red | pixel & 0xff00).to_le_bytes()
}

/// Draws a map to fit `room` if it can. One that is empty, or too large to edit, has no picture.
pub fn draw(work: &Work, refusal: Option<&Refusal>, room: [u32; 2]) -> Option<Picture> {
    let document = Document::from_bytes(&work.bytes, work.rules).ok()?;
    document.letters().next()?;
    let grid = document.grid();
    let fitting = (room[0] / grid.width()).min(room[1] / grid.height());
    let cell = fitting.clamp(1, LARGEST_CELL) as i32;
    let size = Size::new(grid.width() as i32 * cell, grid.height() as i32 * cell);
    let marks = marks_of_document(&document, refusal);
    let mut canvas = Canvas::new(Art::default());
    canvas.draw(size, |canvas| {
        maze::faults(canvas, grid, work.theme, &marks, cell);
    });
    let pixels = canvas.frame().pixels().iter();
    Some(Picture {
        width: size.width,
        pixels: pixels.flat_map(|&pixel| rgba_of(pixel)).collect(),
    })
}
