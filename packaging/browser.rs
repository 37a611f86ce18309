//! The part of `build.rs` that keeps the site small. It does at build time what would otherwise take
//! a large table and a PNG decoder.

use std::{
    fs::{self, File},
    io::{self, BufReader},
    path::Path,
};

use png::{ColorType, Decoder, Transformations};

/// The browser spells the characters below this: the alphabets, and then punctuation and currencies.
const SPELLINGS_END: char = '\u{2150}';

/// Writes the spellings and the art into `out`.
pub fn prepare(out: &Path) -> io::Result<()> {
    println!("cargo::rerun-if-changed=textures");
    fs::write(out.join("spellings.txt"), spellings())?;
    convert_art(Path::new("textures"), &out.join("textures"))
}

/// A line for each character in order, with its spelling in ASCII.
fn spellings() -> String {
    let mut lines = String::new();
    for character in '\0'..SPELLINGS_END {
        let spelling = deunicode::deunicode_char(character).unwrap_or("?");
        lines += &spelling.replace(char::is_control, " ");
        lines.push('\n');
    }
    lines
}

/// Gives each PNG under `from` a twin under `to`, whose name ends in `.indexed`.
fn convert_art(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for path in super::sorted_entries(from)? {
        let twin = to.join(path.file_name().unwrap_or_default());
        if path.is_dir() {
            convert_art(&path, &twin)?;
        } else if path.extension().is_some_and(|extension| extension == "png") {
            fs::write(twin.with_extension("indexed"), indexed(&path)?)?;
        }
    }
    Ok(())
}

/// An image in the form that `src/draw/embedded.rs` describes and reads.
fn indexed(path: &Path) -> io::Result<Vec<u8>> {
    let mut decoder = Decoder::new(BufReader::new(File::open(path)?));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info()?;
    let mut rgba = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut rgba)?;
    assert_eq!(frame.color_type, ColorType::Rgba, "{path:?}");

    let mut palette: Vec<&[u8]> = Vec::new();
    let mut indices = Vec::new();
    for pixel in rgba.chunks(4) {
        let known = palette.iter().position(|&colour| colour == pixel);
        indices.push(known.unwrap_or(palette.len()) as u8);
        if known.is_none() {
            palette.push(pixel);
        }
    }
    let Ok(colours) = u8::try_from(palette.len()) else {
        panic!("{path:?} has more than 255 colours");
    };
    let width = frame.width.to_le_bytes();
    Ok([&width[..], &[colours], &palette.concat(), &indices].concat())
}
