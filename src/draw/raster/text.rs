//! Text that has been given a size and a place.

use std::fmt::{self, Display, Write};

use super::geometry::Rect;

/// The height of a capital, in the font's own pixels.
const CAPITAL_HEIGHT: i32 = 7;

/// How many pixels on screen each of the font's pixels takes, each way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextSize(i32);

impl TextSize {
    pub const SMALL: Self = Self(2);
    pub const MEDIUM: Self = Self(3);
    pub const LARGE: Self = Self(5);

    pub const fn scale(self) -> i32 {
        self.0
    }

    /// The height of a capital on screen.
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

/// Passes each letter of formatted text to `visit`, without building a string.
pub(super) fn each_letter(text: impl Display, visit: impl FnMut(char)) {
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
