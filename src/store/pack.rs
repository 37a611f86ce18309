//! Texture packs: a folder of PNG or XPM files that replace built-in images.

use std::{
    collections::HashMap,
    io::Cursor,
    path::{Path, PathBuf},
    rc::Rc,
};

use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, ImageResult, RgbaImage,
};
use image_extras::xpm::XpmDecoder;

use super::{StoreError, read::read_file, xpm};
use crate::draw::{Art, Texture};

const MAX_PIXELS: u64 = 4096 * 4096;
const MAX_FRAMES: u32 = 64;

pub fn read_pack(folder: &Path) -> Result<Art, StoreError> {
    let files = image_files(folder)?;
    let (mut art, mut read) = (Art::default(), HashMap::<&str, Rc<RgbaImage>>::new());
    for &texture in Texture::ALL {
        if let Some((name, path)) = texture
            .names()
            .iter()
            .find_map(|&name| Some((name, files.get(name)?)))
        {
            let image = match read.get(name) {
                Some(image) => image.clone(),
                None => Rc::new(
                    read_image(path, texture).map_err(|why| StoreError::at(path, None, why))?,
                ),
            };
            read.insert(name, image.clone());
            art.replace(texture, image);
        }
    }
    if read.is_empty() {
        let general = Texture::ALL
            .iter()
            .flat_map(|texture| &texture.names()[1..]);
        let mut names: Vec<&str> = Vec::new();
        for name in general.chain(Texture::ALL.iter().map(|texture| &texture.names()[0])) {
            names.extend(Some(name).filter(|name| !names.contains(name)));
        }
        return Err(StoreError::at(
            folder,
            None,
            format!(
                "no .png or .xpm file here has one of these names: {}",
                names.join(", ")
            ),
        ));
    }
    Ok(art)
}

/// The images by lower-case name, such as `wall` or `frost/wall`. A PNG goes before an XPM.
fn image_files(folder: &Path) -> Result<HashMap<String, PathBuf>, StoreError> {
    folder
        .read_dir()
        .map_err(|error| StoreError::io(folder, "cannot read the textures", &error))?;
    let mut files = HashMap::new();
    for entry in walkdir::WalkDir::new(folder)
        .max_depth(2)
        .follow_links(true)
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        let name = entry
            .relative_path()
            .to_string_lossy()
            .to_lowercase()
            .replace('\\', "/");
        if let Some(name) = name.strip_suffix(".png").or(name.strip_suffix(".xpm")) {
            files.entry(name.to_owned()).or_insert(entry.into_path());
        }
    }
    Ok(files)
}

fn read_image(path: &Path, texture: Texture) -> Result<RgbaImage, String> {
    let bytes = read_file(path)
        .map_err(|error| format!("cannot read the image: {}", super::reason(&error)))?;
    let is_xpm = path
        .extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("xpm"));
    // The XPM decoder's own words are not used: they count lines in the tidied text, and spelling
    // out an unknown colour can panic.
    let broken = |error: ImageError, if_xpm: &str| {
        format!(
            "cannot decode the image: {}",
            if is_xpm {
                if_xpm.into()
            } else {
                error.to_string()
            }
        )
    };
    let decoder: ImageResult<Box<dyn ImageDecoder>> = if is_xpm {
        XpmDecoder::new(Cursor::new(xpm::tidy(&crate::map::decode(&bytes))))
            .map(|decoder| Box::new(decoder) as _)
    } else {
        ImageReader::with_format(Cursor::new(bytes), ImageFormat::Png)
            .into_decoder()
            .map(|decoder| Box::new(decoder) as _)
    };
    let decoder = decoder.map_err(|error| {
        broken(
            error,
            "its first string should give the width, height, colours and characters to a pixel",
        )
    })?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MAX_PIXELS {
        return Err(format!(
            "the image is {width}x{height}, over the limit of as many pixels as 4096x4096"
        ));
    }
    if width == 0
        || height == 0
        || texture.is_strip() && (width % height != 0 || width / height > MAX_FRAMES)
    {
        return Err(format!(
            "the image is {width}x{height}: it must be a square, or up to {MAX_FRAMES} squares side by side"
        ));
    }
    let image = DynamicImage::from_decoder(decoder).map(DynamicImage::into_rgba8);
    image.map_err(|error| {
        broken(
            error,
            "it has an unknown colour, or its strings do not match the sizes in the first",
        )
    })
}
