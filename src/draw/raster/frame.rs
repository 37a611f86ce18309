//! The framebuffer.

use super::{
    colour::Colour,
    geometry::{Point, Rect, Size},
    pixels::{LentMemory, Pixels},
};

/// A browser fills one pixel at a time but copies many, so a row of this length is better copied.
const SHORTEST_COPIED_ROW: usize = 64;

/// Rows of `0x00RRGGBB` pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    size: Size,
    pixels: Pixels,
}

impl Frame {
    /// A black frame.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            pixels: Pixels::Own(vec![0; size.area()]),
        }
    }

    /// Moves to `memory`, which must be as large, and leaves the pixels meaningless.
    pub(super) fn move_to(&mut self, memory: LentMemory) {
        assert_eq!(memory.len(), self.size.area());
        self.pixels = Pixels::Lent(memory);
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// The rows of a rectangle that lies within the frame.
    #[inline]
    pub fn rows(&self, rect: Rect) -> impl Iterator<Item = &[u32]> {
        self.pixels
            .chunks_exact(self.size.width.max(1) as usize)
            .skip(rect.y as usize)
            .take(rect.height as usize)
            .map(move |row| &row[rect.x as usize..rect.right() as usize])
    }

    /// The rows of a rectangle that is empty or lies within the frame, to write to.
    #[inline]
    pub(crate) fn rows_mut(&mut self, rect: Rect) -> impl Iterator<Item = &mut [u32]> {
        let height = if rect.is_empty() { 0 } else { rect.height };
        self.pixels
            .chunks_exact_mut(self.size.width.max(1) as usize)
            .skip(rect.y as usize)
            .take(height as usize)
            .map(move |row| &mut row[rect.x as usize..rect.right() as usize])
    }

    /// `length` pixels of one row, from `start` rightward.
    #[inline]
    pub(super) fn span_mut(&mut self, start: Point, length: usize) -> &mut [u32] {
        let first = start.y as usize * self.size.width as usize + start.x as usize;
        &mut self.pixels[first..][..length]
    }

    /// Lays `colour` over a rectangle that is empty or lies within the frame.
    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        if colour.is_opaque() {
            self.cover(rect, colour.pixel());
            return;
        }
        for row in self.rows_mut(rect) {
            for pixel in row {
                *pixel = colour.over(*pixel);
            }
        }
    }

    fn cover(&mut self, rect: Rect, pixel: u32) {
        let mut first_row: Option<&[u32]> = None;
        for row in self.rows_mut(rect) {
            match first_row {
                Some(first) if row.len() >= SHORTEST_COPIED_ROW => row.copy_from_slice(first),
                _ => {
                    row.fill(pixel);
                    first_row = Some(row);
                }
            }
        }
    }

    /// Copies the part of `source`, placed at `corner`, that lies within `clip`.
    #[inline]
    pub(super) fn copy(&mut self, source: &Self, corner: Point, clip: Rect) {
        let to = Rect::at(corner, source.size).intersect(clip);
        if to.is_empty() {
            return;
        }
        let from = to.offset(-corner.x, -corner.y);
        for (row, source_row) in self.rows_mut(to).zip(source.rows(from)) {
            row.copy_from_slice(source_row);
        }
    }
}
