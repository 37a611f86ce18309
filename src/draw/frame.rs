//! The framebuffer.

use super::{Point, Rect, Size, colour::Colour};

/// Rows of `0x00RRGGBB` pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    size: Size,
    pixels: Vec<u32>,
}

impl Frame {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            pixels: vec![0; size.area()],
        }
    }

    /// Changes the size, and leaves the pixels meaningless.
    pub(super) fn resize(&mut self, size: Size) {
        self.size = size;
        self.pixels.resize(size.area(), 0);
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
        let rows = self
            .pixels
            .chunks_exact(self.size.width.max(1) as usize)
            .skip(rect.y as usize);
        rows.take(rect.height as usize)
            .map(move |row| &row[rect.x as usize..rect.right() as usize])
    }

    #[inline]
    pub(super) fn rows_mut(&mut self, rect: Rect) -> impl Iterator<Item = &mut [u32]> {
        let rows = self
            .pixels
            .chunks_exact_mut(self.size.width.max(1) as usize)
            .skip(rect.y as usize);
        rows.take(if rect.is_empty() {
            0
        } else {
            rect.height as usize
        })
        .map(move |row| &mut row[rect.x as usize..rect.right() as usize])
    }

    #[inline]
    pub(super) fn span_mut(&mut self, start: Point, length: usize) -> &mut [u32] {
        &mut self.pixels[start.y as usize * self.size.width as usize + start.x as usize..][..length]
    }

    pub(super) fn fill(&mut self, rect: Rect, colour: Colour) {
        for row in self.rows_mut(rect) {
            match colour.alpha() {
                u8::MAX => row.fill(colour.pixel()),
                _ => row
                    .iter_mut()
                    .for_each(|pixel| *pixel = colour.over(*pixel)),
            }
        }
    }

    /// Copies the part of `source`, placed at `corner`, that lies within `clip`.
    #[inline]
    pub(super) fn copy(&mut self, source: &Self, corner: Point, clip: Rect) {
        let to = Rect::at(corner, source.size).intersect(clip);
        let from = Rect {
            x: to.x - corner.x,
            y: to.y - corner.y,
            ..to
        };
        if !to.is_empty() {
            self.rows_mut(to)
                .zip(source.rows(from))
                .for_each(|(to, from)| to.copy_from_slice(from));
        }
    }
}
