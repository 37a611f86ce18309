//! Text that has been given a size and a place.

use std::fmt::{self, Display, Write};

use crate::draw::raster::geometry::Rect;

/// The height of a capital, in the font's own pixels.
const CAPITAL_HEIGHT: i32 = 7;
pub(super) const ELLIPSIS: &str = "…";

/// How many dots each of the font's pixels takes, each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextSize(i32);

impl TextSize {
    pub const SMALL: Self = Self(1);
    pub const MEDIUM: Self = Self(2);
    pub const LARGE: Self = Self(3);

    pub const fn scale(self) -> i32 {
        self.0
    }

    /// The height of a capital, in dots.
    pub const fn height(self) -> i32 {
        CAPITAL_HEIGHT * self.0
    }
}

/// One line of text. The content can be a number, so that writing one needs no string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Text<T> {
    pub content: T,
    pub size: TextSize,
    /// It is as high as a capital, so the tail of a letter hangs below it.
    pub rect: Rect,
}

/// The start of some text, which is followed by an ellipsis if there was more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortened<'a> {
    pub start: &'a str,
    pub is_cut: bool,
}

impl Display for Shortened<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let end = if self.is_cut { ELLIPSIS } else { "" };
        write!(formatter, "{}{end}", self.start)
    }
}

/// Passes each letter of formatted text to `visit`, without building a string.
pub fn each_letter(text: impl Display, visit: impl FnMut(char)) {
    write!(LetterVisitor(visit), "{text}").expect("this writer never fails");
}

struct LetterVisitor<F>(F);

impl<F: FnMut(char)> Write for LetterVisitor<F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for letter in text.chars() {
            (self.0)(letter);
        }
        Ok(())
    }
}
