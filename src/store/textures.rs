//! Texture packs: a folder of PNG or XPM files that replace built-in images.

use std::{
    collections::HashMap,
    io::Cursor,
    path::{Path, PathBuf},
    rc::Rc,
};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, RgbaImage};
use image_extras::xpm::XpmDecoder;
use walkdir::WalkDir;

use super::{
    error::{StoreError, reason},
    read::read_file,
    xpm,
};
use crate::{
    draw::{Art, Texture},
    map::decode,
};

const MAX_PIXELS: u64 = 4096 * 4096;
const MAX_FRAMES: u32 = 64;

/// The art to draw with. The default is the built-in art alone.
#[derive(Default)]
pub struct TexturePack {
    pub art: Art,
    /// The files that it was read from.
    pub files: Vec<PathBuf>,
}

/// The built-in art, with each image replaced that `folder` has a file for.
pub fn read_textures(folder: &Path) -> Result<TexturePack, StoreError> {
    let files = image_files(folder)?;
    let mut art = Art::default();
    // One file can replace several textures, and is then read only once.
    let mut images: HashMap<&PathBuf, Rc<RgbaImage>> = HashMap::new();
    for &texture in Texture::ALL {
        let Some(path) = texture.names().iter().find_map(|&name| files.get(name)) else {
            continue;
        };
        if !images.contains_key(path) {
            let image = read_image(path, texture).map_err(|why| StoreError::new(path, why))?;
            images.insert(path, Rc::new(image));
        }
        art.replace(texture, images[path].clone());
    }
    if images.is_empty() {
        let names = known_names().join(", ");
        let why = format!("no .png or .xpm file here has one of these names: {names}");
        return Err(StoreError::new(folder, why));
    }
    Ok(TexturePack {
        art,
        files: images.into_keys().cloned().collect(),
    })
}

/// Every name that a pack's file can have, with general ones such as `wall` first.
fn known_names() -> Vec<&'static str> {
    let general = Texture::ALL
        .iter()
        .flat_map(|texture| &texture.names()[1..]);
    let particular = Texture::ALL.iter().map(|texture| &texture.names()[0]);
    let mut names = Vec::new();
    for &name in general.chain(particular) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

/// The images by lower-case name, such as `wall` or `frost/wall`. A PNG goes before an XPM.
fn image_files(folder: &Path) -> Result<HashMap<String, PathBuf>, StoreError> {
    if let Err(error) = folder.read_dir() {
        return Err(StoreError::io(folder, "cannot read the textures", &error));
    }
    let walk = WalkDir::new(folder)
        .max_depth(2)
        .follow_links(true)
        .sort_by_file_name();
    let mut files = HashMap::new();
    for entry in walk.into_iter().flatten() {
        let name = entry
            .relative_path()
            .to_string_lossy()
            .to_lowercase()
            .replace('\\', "/");
        if let Some(stem) = name.strip_suffix(".png") {
            files.insert(stem.to_owned(), entry.into_path());
        } else if let Some(stem) = name.strip_suffix(".xpm") {
            files.entry(stem.to_owned()).or_insert(entry.into_path());
        }
    }
    Ok(files)
}

/// Reads an image that is to replace `texture`, or says what is wrong with it.
fn read_image(path: &Path, texture: Texture) -> Result<RgbaImage, String> {
    let bytes =
        read_file(path).map_err(|error| format!("cannot read the image: {}", reason(&error)))?;
    let is_xpm = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("xpm"));
    if is_xpm {
        decode_xpm(&bytes, texture)
    } else {
        decode_png(&bytes, texture)
    }
}

fn decode_png(bytes: &[u8], texture: Texture) -> Result<RgbaImage, String> {
    let broken = |error| format!("cannot decode the image: {error}");
    let reader = ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png);
    let decoder = reader.into_decoder().map_err(broken)?;
    check_size(decoder.dimensions(), texture)?;
    Ok(DynamicImage::from_decoder(decoder)
        .map_err(broken)?
        .into_rgba8())
}

/// The decoder's own errors are not shown: they count lines in the tidied text, and spelling out
/// an unknown colour can panic.
fn decode_xpm(bytes: &[u8], texture: Texture) -> Result<RgbaImage, String> {
    const BAD_HEADER: &str = "cannot decode the image: its first string should give the width, \
        height, colours and characters to a pixel";
    const BAD_BODY: &str = "cannot decode the image: it has an unknown colour, or its strings do \
        not match the sizes in the first";
    let text = xpm::tidy(&decode(bytes));
    let decoder = XpmDecoder::new(Cursor::new(text)).map_err(|_| BAD_HEADER)?;
    check_size(decoder.dimensions(), texture)?;
    Ok(DynamicImage::from_decoder(decoder)
        .map_err(|_| BAD_BODY)?
        .into_rgba8())
}

/// Refuses an image that is too large, or whose shape does not suit `texture`.
fn check_size((width, height): (u32, u32), texture: Texture) -> Result<(), String> {
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(format!(
            "the image is {width}x{height}, over the limit of as many pixels as 4096x4096"
        ));
    }
    let is_empty = width == 0 || height == 0;
    if is_empty || (texture.is_strip() && (width % height != 0 || width / height > MAX_FRAMES)) {
        return Err(format!(
            "the image is {width}x{height}: it must be a square, or up to {MAX_FRAMES} squares side by side"
        ));
    }
    Ok(())
}
