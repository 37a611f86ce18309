//! The font, and lines and paragraphs of text.

mod font;
mod paragraph;
mod spelling;
mod text;

pub use font::Font;
pub(crate) use paragraph::Paragraph;
pub use spelling::{MOST_LETTERS, legible};
pub(super) use text::each_letter;
pub use text::{Shortened, Text, TextSize};
