//! Text on screen.

use std::fmt::{self, Display, Write};

use super::{Art, Canvas, Point, Rect, Size, Texture, colour::Colour, sprite};

/// The font's image holds printable ASCII and then these, sixteen to a row.
const SIGNS: &str = "≤←↑→↓×·…";
const GLYPH: Size = Size::new(8, 10);
const SHEET: Size = Size::new(16 * GLYPH.width, 7 * GLYPH.height);
/// The height of a capital, before scaling.
const CAPITAL: i32 = 7;
const SPACE: i32 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pen {
    pub scale: i32,
    pub colour: Colour,
}

impl Pen {
    pub const fn small(colour: Colour) -> Self {
        Self { scale: 2, colour }
    }

    pub const fn medium(colour: Colour) -> Self {
        Self { scale: 3, colour }
    }

    pub const fn large(colour: Colour) -> Self {
        Self { scale: 5, colour }
    }

    pub const fn height(self) -> i32 {
        CAPITAL * self.scale
    }
}

/// For each glyph, a byte for each row, with the leftmost pixel in the lowest bit.
pub(super) struct Font([[u8; GLYPH.height as usize]; 16 * 7]);

impl Font {
    pub fn new(art: &Art) -> Self {
        let mut font = Self([Default::default(); _]);
        sprite::scale(art, Texture::Font.frame(0), SHEET, |y, row| {
            for (x, _) in (0..).zip(row).filter(|(_, colour)| colour.alpha() >= 128) {
                let glyph = &mut font.0[(y / GLYPH.height * 16 + x / GLYPH.width) as usize];
                glyph[(y % GLYPH.height) as usize] |= 1 << (x % GLYPH.width);
            }
        });
        font
    }

    /// A letter's rows, and how far it moves the pen. One that the font lacks is a question mark.
    fn glyph(&self, letter: char) -> ([u8; GLYPH.height as usize], i32) {
        let rows = self.0[match letter {
            ' '..='~' => letter as usize - ' ' as usize,
            _ => SIGNS
                .chars()
                .position(|sign| sign == letter)
                .map_or(31, |index| 95 + index),
        }];
        let columns = rows.iter().fold(0, |all, row| all | row);
        (
            rows,
            if columns == 0 {
                SPACE
            } else {
                9 - columns.leading_zeros() as i32
            },
        )
    }

    pub fn width(&self, text: impl Display, pen: Pen) -> i32 {
        let mut width = 0;
        each_letter(text, |letter| width += self.glyph(letter).1);
        (width - 1).max(0) * pen.scale
    }

    /// Splits off the words, or failing that the letters, that fit in `width`.
    pub fn first_line<'a>(&self, text: &'a str, pen: Pen, width: i32) -> (&'a str, &'a str) {
        let mut used = -pen.scale;
        let mut overflowing = text.char_indices().filter(|&(index, letter)| {
            used += self.glyph(letter).1 * pen.scale;
            used > width && index > 0
        });
        let Some((end, _)) = overflowing.next() else {
            return (text, "");
        };
        let (line, rest) = text.split_at(
            text[..end]
                .rfind(' ')
                .filter(|&space| space > 0)
                .unwrap_or(end),
        );
        (line, rest.trim_start())
    }
}

/// Walks formatted text without building a string.
fn each_letter(text: impl Display, visit: impl FnMut(char)) {
    struct Letters<F>(F);
    impl<F: FnMut(char)> Write for Letters<F> {
        fn write_str(&mut self, text: &str) -> fmt::Result {
            text.chars().for_each(&mut self.0);
            Ok(())
        }
    }
    write!(Letters(visit), "{text}").expect("this writer never fails");
}

impl Canvas {
    /// Writes with the top left of the first capital at `corner`. Returns the right end.
    pub(super) fn text(&mut self, text: impl Display, mut corner: Point, pen: Pen) -> i32 {
        let scale = pen.scale;
        each_letter(text, |letter| {
            let (rows, advance) = self.font.glyph(letter);
            let size = Size::new(advance * scale, GLYPH.height * scale);
            if let Some(visible) = self.claim(Rect::at(corner, size), (letter, pen)) {
                for (y, mut row) in (0..).zip(rows.map(u32::from)) {
                    while row != 0 {
                        let x = row.trailing_zeros();
                        let run = (row >> x).trailing_ones();
                        row &= u32::MAX << (x + run);
                        let dots = Rect::at(
                            corner.offset(x as i32 * scale, y * scale),
                            Size::new(run as i32 * scale, scale),
                        );
                        self.frame.fill(dots.intersect(visible), pen.colour);
                    }
                }
            }
            corner.x += size.width;
        });
        corner.x - scale
    }

    /// Writes with the top centre at `top`.
    pub(super) fn centred_text(&mut self, text: impl Display, top: Point, pen: Pen) {
        let width = self.font.width(&text, pen);
        self.text(text, top.offset(-width / 2, 0), pen);
    }
}
