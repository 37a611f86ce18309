//! XPM, as forgivingly as MiniLibX reads it: what it would draw black is black here, and reported.

use std::{collections::HashMap, fmt::Display, io::BufRead};

use image::Rgba;

use super::{
    flaw::{Decoded, Flaw},
    sampler::{Dimensions, Sampler},
    xpm_colour::{BLACK, colour_of, colour_text},
    xpm_strings::XpmStrings,
};
use crate::map::Place;

/// MiniLibX takes a code's last colour if codes are at most this long, and otherwise its first.
const LONGEST_SHORT_CODE: usize = 2;
/// A message quotes at most this many letters of a file.
const LONGEST_QUOTE: usize = 40;

/// The numbers in the first string. A hot spot may follow them, but means nothing to a tile.
struct Header {
    size: Dimensions,
    colours: u32,
    /// How many bytes stand for one pixel.
    code_length: usize,
}

struct XpmReader<R> {
    strings: XpmStrings<R>,
    header: Header,
    palette: HashMap<Vec<u8>, Rgba<u8>>,
    forgiven: Option<Flaw>,
}

pub(super) fn decode_xpm(
    source: impl BufRead,
    plan: impl FnOnce(Dimensions) -> Result<Dimensions, Flaw>,
) -> Result<Decoded, Flaw> {
    let mut strings = XpmStrings::new(source);
    if !strings.advance()? {
        return Err(Flaw::new(
            "cannot decode the image: it is neither a PNG nor an XPM",
        ));
    }
    let Some(header) = Header::parse(&strings.string) else {
        let what = "an XPM's first string gives its width, height, colours and letters to a pixel";
        return Err(Flaw::at(strings.start, what));
    };
    let mut sampler = Sampler::new(header.size, plan)?;
    let mut reader = XpmReader {
        strings,
        header,
        palette: HashMap::new(),
        forgiven: None,
    };
    for index in 0..reader.header.colours {
        reader.read_colour(index)?;
    }
    for y in 0..reader.header.size.height {
        reader.read_row(y, &mut sampler)?;
    }
    Ok(Decoded {
        image: sampler.image,
        forgiven: reader.forgiven,
    })
}

impl Header {
    fn parse(string: &[u8]) -> Option<Self> {
        let text = String::from_utf8_lossy(string);
        let mut numbers = text.split_whitespace().map(leading_number);
        Some(Self {
            size: Dimensions {
                width: numbers.next()??,
                height: numbers.next()??,
            },
            colours: numbers.next()??,
            code_length: numbers.next()?? as usize,
        })
    }
}

/// The positive number that a word begins with, as C's `atoi` finds it.
fn leading_number(word: &str) -> Option<u32> {
    let unsigned = word.strip_prefix('+').unwrap_or(word);
    let digits = unsigned
        .split(|letter: char| !letter.is_ascii_digit())
        .next()?;
    digits.parse().ok().filter(|&number| number > 0)
}

impl<R: BufRead> XpmReader<R> {
    /// Moves on to the string at `index` among the `count` of some `kind`, such as "rows".
    fn advance(&mut self, index: u32, count: u32, kind: &str) -> Result<(), Flaw> {
        if self.strings.advance()? {
            return Ok(());
        }
        let what = format!("the file ends after {index} of its {count} {kind}");
        Err(Flaw::at(self.strings.place, what))
    }

    fn read_colour(&mut self, index: u32) -> Result<(), Flaw> {
        let Header {
            colours,
            code_length,
            ..
        } = self.header;
        self.advance(index, colours, "colours")?;
        let parts = self.strings.string.split_at_checked(code_length);
        let (code, rest) = parts.unwrap_or_default();
        let Some(text) = colour_text(&String::from_utf8_lossy(rest)) else {
            let number = index + 1;
            let what = format!("colour {number} of {colours} should read like \"a c #336699\"");
            return Err(Flaw::at(self.strings.start, what));
        };
        let code = code.to_vec();
        let colour = colour_of(&text).unwrap_or_else(|| {
            self.forgive(0, format_args!("there is no colour {}", quoted(&text)));
            BLACK
        });
        if code_length <= LONGEST_SHORT_CODE || !self.palette.contains_key(&code) {
            self.palette.insert(code, colour);
        }
        Ok(())
    }

    fn read_row(&mut self, y: u32, sampler: &mut Sampler) -> Result<(), Flaw> {
        self.advance(y, self.header.size.height, "rows")?;
        if self.forgiven.is_none() {
            self.check_row();
        }
        sampler.take_row(y, |x| {
            let colour = self.code_at(x).and_then(|code| self.palette.get(code));
            Some(*colour.unwrap_or(&BLACK))
        });
        Ok(())
    }

    /// Notes the first pixel of the row that is missing or has no colour.
    fn check_row(&mut self) {
        let width = self.header.size.width;
        let mut last_code: &[u8] = &[];
        for x in 0..width {
            let what = match self.code_at(x) {
                Some(code) if code == last_code || self.palette.contains_key(code) => {
                    last_code = code;
                    continue;
                }
                Some(code) => {
                    let code = quoted(&String::from_utf8_lossy(code));
                    format!("the pixel {code} is not among the colours")
                }
                None => format!("the row ends after {x} of its {width} pixels"),
            };
            return self.forgive(x as usize * self.header.code_length, what);
        }
    }

    /// The code of the row's pixel in column `x`, unless the row is too short.
    fn code_at(&self, x: u32) -> Option<&[u8]> {
        let length = self.header.code_length;
        self.strings.string.chunks_exact(length).nth(x as usize)
    }

    /// Notes a flaw that lies `offset` bytes into the string, if it is the first.
    fn forgive(&mut self, offset: usize, what: impl Display) {
        let place = Place {
            column: self.strings.start.column + offset as u32,
            ..self.strings.start
        };
        self.forgiven
            .get_or_insert_with(|| Flaw::at(place, format_args!("{what}: black is drawn there")));
    }
}

fn quoted(text: &str) -> String {
    let start: String = text.chars().take(LONGEST_QUOTE).collect();
    format!("\"{start}\"")
}
