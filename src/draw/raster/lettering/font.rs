//! The shapes of letters, and how much room text takes.

use std::fmt::Display;

use super::text::{ELLIPSIS, Shortened, Text, TextSize, each_letter};
use crate::draw::{
    art::Art,
    raster::{
        colour::Colour,
        frame::Frame,
        geometry::{Point, Rect, Size},
        scaling::each_scaled_row,
    },
    texture::Texture,
};

/// The font's image holds printable ASCII and then these.
const SIGNS: &str = "≤←↑→↓×·…";
/// After the signs come the capitals that keyboard layouts have at the places of W, A, S and D.
const ACCENTED: &str = "ÉÄÖÜÅİŠŽŜ";
/// A pack's font may leave those blank. Then these stand in for them.
const UNACCENTED: &str = "EAOUAISZS";
const SHEET_COLUMNS: i32 = 16;
const SHEET_ROWS: i32 = 7;
const GLYPH: Size = Size::new(8, 10);
const SHEET: Size = Size::new(SHEET_COLUMNS * GLYPH.width, SHEET_ROWS * GLYPH.height);
const SPACE_WIDTH: i32 = 3;
const LETTER_GAP: i32 = 1;
/// A pixel of the font's image is ink if it is at least this opaque.
const INK_ALPHA: u8 = 128;

/// One letter's shape: a byte for each row, with the leftmost pixel in the lowest bit.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Glyph([u8; GLYPH.height as usize]);

impl Glyph {
    /// How far it moves the pen, in the font's own pixels.
    fn advance(self) -> i32 {
        let inked_columns = self.0.iter().fold(0, |all, row| all | row);
        if inked_columns == 0 {
            SPACE_WIDTH
        } else {
            GLYPH.width - inked_columns.leading_zeros() as i32 + LETTER_GAP
        }
    }

    /// The room that it takes on screen, with the gap after it.
    pub fn size(self, scale: i32) -> Size {
        Size::new(self.advance() * scale, GLYPH.height * scale)
    }

    /// Draws the part within `clip`, with one rectangle for each run of ink in a row.
    pub fn draw(self, frame: &mut Frame, corner: Point, scale: i32, colour: Colour, clip: Rect) {
        for (y, row) in (0..).zip(self.0) {
            let mut undrawn = u32::from(row);
            while undrawn != 0 {
                let x = undrawn.trailing_zeros();
                let length = (undrawn >> x).trailing_ones();
                undrawn &= u32::MAX << (x + length);
                let start = corner.offset(x as i32 * scale, y * scale);
                let run = Rect::at(start, Size::new(length as i32 * scale, scale));
                frame.fill(run.intersect(clip), colour);
            }
        }
    }
}

pub struct Font {
    glyphs: [Glyph; (SHEET_COLUMNS * SHEET_ROWS) as usize],
}

impl Font {
    /// Reads the glyphs from the font's image.
    pub fn new(art: &Art) -> Self {
        let mut glyphs = [Glyph::default(); _];
        each_scaled_row(art, Texture::Font.frame(0), SHEET, |y, row| {
            for (x, colour) in (0..).zip(row) {
                if colour.alpha() >= INK_ALPHA {
                    let index = y / GLYPH.height * SHEET_COLUMNS + x / GLYPH.width;
                    let Glyph(rows) = &mut glyphs[index as usize];
                    rows[(y % GLYPH.height) as usize] |= 1 << (x % GLYPH.width);
                }
            }
        });
        for (accented, plain) in ACCENTED.chars().zip(UNACCENTED.chars()) {
            if glyphs[glyph_index(accented)] == Glyph::default() {
                glyphs[glyph_index(accented)] = glyphs[glyph_index(plain)];
            }
        }
        Self { glyphs }
    }

    /// A letter's shape. One that the font lacks is a question mark.
    pub(crate) fn glyph(&self, letter: char) -> Glyph {
        self.glyphs[glyph_index(letter)]
    }

    /// The width of one line of text, in dots.
    pub fn width(&self, text: impl Display, size: TextSize) -> i32 {
        let mut width = 0;
        each_letter(text, |letter| width += self.glyph(letter).advance());
        (width - LETTER_GAP).max(0) * size.scale()
    }

    /// Places text with the top left of its first capital at `corner`.
    pub fn place<T: Display>(&self, content: T, size: TextSize, corner: Point) -> Text<T> {
        let width = self.width(&content, size);
        let rect = Rect::at(corner, Size::new(width, size.height()));
        Text {
            content,
            size,
            rect,
        }
    }

    /// Places text with the middle of its top edge at `top`.
    pub fn place_centred<T: Display>(&self, content: T, size: TextSize, top: Point) -> Text<T> {
        let mut text = self.place(content, size, top);
        text.rect.x -= text.rect.width / 2;
        text
    }

    /// Places as much of `text` at `corner` as fits in `width`.
    pub fn fit<'a>(
        &self,
        text: &'a str,
        size: TextSize,
        corner: Point,
        width: i32,
    ) -> Text<Shortened<'a>> {
        self.place(self.shorten(text, size, width), size, corner)
    }

    /// As much of `text` as fits in `width`.
    pub fn shorten<'a>(&self, text: &'a str, size: TextSize, width: i32) -> Shortened<'a> {
        if self.width(text, size) <= width {
            return Shortened {
                start: text,
                is_cut: false,
            };
        }
        let room = width - self.width(ELLIPSIS, size) - LETTER_GAP * size.scale();
        let end = self.first_overflow(text, size, room).unwrap_or(text.len());
        Shortened {
            start: text[..end].trim_end(),
            is_cut: true,
        }
    }

    /// The index of the first letter that reaches past `width`. The very first letter always
    /// counts as fitting, so that wrapping comes to an end.
    pub(super) fn first_overflow(&self, text: &str, size: TextSize, width: i32) -> Option<usize> {
        let mut used = -LETTER_GAP;
        for (index, letter) in text.char_indices() {
            used += self.glyph(letter).advance();
            if used * size.scale() > width && index > 0 {
                return Some(index);
            }
        }
        None
    }
}

/// Where a letter lies in the font's image, or else where the question mark does.
fn glyph_index(letter: char) -> usize {
    let ascii_index = |letter: char| letter as usize - ' ' as usize;
    if (' '..='~').contains(&letter) {
        return ascii_index(letter);
    }
    let mut extras = SIGNS.chars().chain(ACCENTED.chars());
    match extras.position(|extra| extra == letter) {
        Some(position) => ascii_index('~') + 1 + position,
        None => ascii_index('?'),
    }
}

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;

    #[test]
    fn an_accented_capital_has_its_own_shape_or_else_the_plain_one() {
        let built_in = Font::new(&Art::default());
        let mut image = Art::default().image(Texture::Font).clone();
        let first_x = glyph_index('É') as i32 % SHEET_COLUMNS * GLYPH.width;
        for (x, y, pixel) in image.enumerate_pixels_mut() {
            if x as i32 >= first_x && y as i32 >= SHEET.height - GLYPH.height {
                pixel.0 = [0; 4];
            }
        }
        let mut art = Art::default();
        art.replace(Texture::Font, Rc::new(image));
        let without_accents = Font::new(&art);
        for (accented, plain) in ACCENTED.chars().zip(UNACCENTED.chars()) {
            assert!(built_in.glyph(accented) != built_in.glyph(plain));
            assert!(built_in.glyph(accented) != built_in.glyph('?'));
            assert!(without_accents.glyph(accented) == built_in.glyph(plain));
        }
    }

    #[test]
    fn shortened_text_fits_and_is_cut_only_if_it_must_be() {
        let font = Font::new(&Art::default());
        let text = "The Long Élan";
        for width in 12..100 {
            let short = font.shorten(text, TextSize::SMALL, width);
            assert!(font.width(short, TextSize::SMALL) <= width);
            assert_eq!(short.is_cut, font.width(text, TextSize::SMALL) > width);
        }
    }
}
