//! The `[textures]` table of a `pack.toml`.

use super::{
    field::Field,
    mistake::{ManifestError, Mistake, PlaceCounter},
};
use crate::store::textures::{ListedFile, ListedTexture, MOST_FRAMES, listable_names};

const TEXTURES_SHAPE: &str = "a table, under a line [textures]";
const FILES_SHAPE: &str = "a file's name in quotes, or a list of them in brackets";

/// `elsewhere` gives the error for a key that belongs in another table.
pub(super) fn read_textures(
    table: Field,
    elsewhere: impl Fn(Field) -> Option<ManifestError>,
) -> Result<Vec<ListedTexture>, ManifestError> {
    let names = listable_names();
    let known: Vec<&str> = names.iter().map(String::as_str).collect();
    let mut counter = PlaceCounter::START;
    let mut textures = Vec::new();
    for field in table.fields(TEXTURES_SHAPE)? {
        if !known.contains(&field.key()) {
            return Err(elsewhere(field).unwrap_or_else(|| field.unknown_key("texture", &known)));
        }
        let frames = match field.string() {
            Ok(_) => vec![field],
            Err(_) => field.items(FILES_SHAPE)?,
        };
        if !(1..=MOST_FRAMES as usize).contains(&frames.len()) {
            return Err(field.error(Mistake::FrameCount(field.key().into())));
        }
        let mut files = Vec::new();
        for frame in frames {
            files.push(read_file(frame, &mut counter)?);
        }
        let name = field.key().into();
        textures.push(ListedTexture { name, files });
    }
    Ok(textures)
}

/// Reads the path of an image, which must lead nowhere but into the pack's folder on any system.
fn read_file(field: Field, counter: &mut PlaceCounter) -> Result<ListedFile, ManifestError> {
    let path = field.string()?;
    let climbs = path.split('/').any(|part| part == "..");
    if climbs || path.starts_with('/') || path.contains(['\\', ':']) {
        return Err(field.error(Mistake::ImageOutsideFolder(path.into())));
    }
    let lower_case = path.to_lowercase();
    if !lower_case.ends_with(".png") && !lower_case.ends_with(".xpm") {
        return Err(field.error(Mistake::NotAnImage(path.into())));
    }
    Ok(ListedFile {
        path: path.into(),
        at: field.place(counter),
    })
}
