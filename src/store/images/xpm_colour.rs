//! The ways in which an XPM can write a colour.

use std::io::Cursor;

use image::{DynamicImage, Rgba};
use image_extras::xpm::XpmDecoder;

pub(super) const BLACK: Rgba<u8> = opaque(0);
const CLEAR: Rgba<u8> = Rgba([0; 4]);
/// XPM has no partial transparency, so a colour with less alpha than this is clear.
const HALF_ALPHA: u8 = 0x80;

/// The keys for a colour display, two kinds of grey one and a plain one, from the best.
const DISPLAY_KEYS: [&str; 4] = ["c", "g", "g4", "m"];
/// The key of a colour's symbolic name.
const SYMBOL_KEY: &str = "s";

/// The names that converters write, though the X11 list of 1994 lacks them.
const LATER_NAMES: [(&str, Rgba<u8>); 11] = [
    ("none", CLEAR),
    ("transparent", CLEAR),
    ("opaque", BLACK),
    ("aqua", opaque(0x00_ffff)),
    ("crimson", opaque(0xdc_143c)),
    ("fuchsia", opaque(0xff_00ff)),
    ("indigo", opaque(0x4b_0082)),
    ("lime", opaque(0x00_ff00)),
    ("olive", opaque(0x80_8000)),
    ("silver", opaque(0xc0_c0c0)),
    ("teal", opaque(0x00_8080)),
];

const fn opaque(rgb: u32) -> Rgba<u8> {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Rgba([red, green, blue, u8::MAX])
}

/// The colour among pairs of a key and a value, such as `s sky c light blue m white`.
pub(super) fn colour_text(pairs: &str) -> Option<String> {
    let is_key = |word: &str| word == SYMBOL_KEY || DISPLAY_KEYS.contains(&word);
    DISPLAY_KEYS.into_iter().find_map(|key| {
        let mut words = pairs.split_whitespace();
        words.find(|&word| word == key)?;
        let mut value = vec![words.next()?];
        value.extend(words.take_while(|word| !is_key(word)));
        Some(value.join(" "))
    })
}

/// The colour that a name or a `#` and its digits stand for.
pub(super) fn colour_of(text: &str) -> Option<Rgba<u8>> {
    if let Some(hex) = text.strip_prefix('#') {
        return hex_colour(hex);
    }
    let name = text.replace(' ', "").to_ascii_lowercase();
    match LATER_NAMES.iter().find(|(known, _)| *known == name) {
        Some(&(_, colour)) => Some(colour),
        None => x11_colour(&name),
    }
}

fn hex_colour(text: &str) -> Option<Rgba<u8>> {
    let text = text.strip_prefix("0x").unwrap_or(text);
    let digits = text
        .split(|letter: char| !letter.is_ascii_hexdigit())
        .next()?;
    let number = u64::from_str_radix(digits, 16).ok()?;
    let (channel_count, digits_each) = match digits.len() {
        length @ (3 | 6 | 9 | 12) => (3, length / 3),
        length @ (8 | 16) => (4, length / 4),
        // MiniLibX takes any digits for one number.
        _ => return Some(opaque(number as u32)),
    };
    let bits = 4 * digits_each;
    let full: u64 = (1 << bits) - 1;
    let mut colour = BLACK;
    for channel in 0..channel_count {
        let value = (number >> (bits * (channel_count - 1 - channel))) & full;
        colour[channel] = ((value * u64::from(u8::MAX) + full / 2) / full) as u8;
    }
    let Rgba([red, green, blue, alpha]) = colour;
    if alpha < HALF_ALPHA {
        return Some(CLEAR);
    }
    Some(Rgba([red, green, blue, u8::MAX]))
}

/// Looks a name up in the X11 list. The library keeps its list private, so it is given one pixel
/// to decode. Its error is never shown, as spelling out an unknown colour can panic.
fn x11_colour(name: &str) -> Option<Rgba<u8>> {
    if !name.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return None;
    }
    let xpm =
        format!("/* XPM */\nstatic char *dot[] = {{\n\"1 1 1 1\",\n\". c {name}\",\n\".\"\n}};\n");
    let decoder = XpmDecoder::new(Cursor::new(xpm)).ok()?;
    let image = DynamicImage::from_decoder(decoder).ok()?;
    Some(image.into_rgba8()[(0, 0)])
}
