//! Text that is wrapped to a width.

use smallvec::SmallVec;

use super::{
    font::Font,
    text::{Text, TextSize},
};
use crate::draw::raster::geometry::Point;

const SIZE: TextSize = TextSize::SMALL;
/// The distance from the top of one line to the top of the next.
const LINE_PITCH: i32 = 11;

/// Lines of small text. Up to eight of them take no allocation.
#[derive(Default)]
pub(crate) struct Paragraph<'a> {
    lines: SmallVec<[&'a str; 8]>,
}

impl<'a> Paragraph<'a> {
    /// Adds `text` on a new line, and breaks it between words, or failing that between letters,
    /// to fit in `width`.
    pub fn add(&mut self, font: &Font, mut text: &'a str, width: i32) {
        while let Some(overflow) = font.first_overflow(text, SIZE, width) {
            let end = match text[..overflow].rfind(' ') {
                Some(space) if space > 0 => space,
                _ => overflow,
            };
            self.lines.push(&text[..end]);
            text = text[end..].trim_start();
        }
        if !text.is_empty() {
            self.lines.push(text);
        }
    }

    pub fn lines(&self) -> &[&'a str] {
        &self.lines
    }

    /// The width of the longest line.
    pub fn width(&self, font: &Font) -> i32 {
        let widths = self.lines.iter().map(|line| font.width(line, SIZE));
        widths.max().unwrap_or(0)
    }

    /// The height from the top of the first line to the foot of the last line's capitals.
    pub fn height(&self) -> i32 {
        match self.lines.len() as i32 {
            0 => 0,
            count => (count - 1) * LINE_PITCH + SIZE.height(),
        }
    }

    /// Places the lines one below another, each centred under `top`.
    pub fn place(&self, font: &Font, top: Point) -> impl Iterator<Item = Text<&'a str>> {
        (0..).zip(&self.lines).map(move |(index, &line)| {
            font.place_centred(line, SIZE, top.offset(0, index * LINE_PITCH))
        })
    }
}
