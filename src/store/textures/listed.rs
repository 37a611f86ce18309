//! The art that a `pack.toml` names outright.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
};

use super::{
    choice::{Choice, Frames},
    loader::TextureLoader,
    names::{LEFT_SUFFIX, is_side_view},
};
use crate::{
    draw::{Art, Texture},
    map::Place,
    store::error::{StoreError, reason},
};

/// One key of `[textures]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedTexture {
    pub name: String,
    /// There is one file, or one for each frame.
    pub files: Vec<ListedFile>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ListedFile {
    /// Its path from the pack's folder.
    pub path: String,
    /// Where the `pack.toml` names it.
    pub at: Place,
}

/// The path of a file that the `pack.toml` at `manifest` names. A pack may come from anyone, so a
/// link that leads out of its folder is refused.
pub fn locate(manifest: &Path, file: &ListedFile) -> Result<PathBuf, StoreError> {
    let name = &file.path;
    let error = |what: String| StoreError::at(manifest, Some(file.at), what);
    let real = |path: &Path| {
        let real = path.canonicalize();
        real.map_err(|cause| error(format!("cannot read {name:?}: {}", reason(&cause))))
    };
    let path = manifest.with_file_name(name);
    if !real(&path)?.starts_with(real(&manifest.with_file_name("."))?) {
        return Err(error(format!("{name:?} leads out of the pack's folder")));
    }
    Ok(path)
}

/// The built-in art, with the images that the `pack.toml` at `manifest` names.
pub fn read_listed_textures(
    manifest: &Path,
    listed: &[ListedTexture],
    loader: &mut TextureLoader,
) -> Art {
    let mut named = HashMap::new();
    for texture in listed {
        let mut paths = Vec::new();
        for file in &texture.files {
            match locate(manifest, file) {
                Ok(path) => paths.push(path),
                Err(error) => loader.notes.push(error),
            }
        }
        let frames = Frames {
            faces_left: texture.name.ends_with(LEFT_SUFFIX),
            ..Frames::named(paths)
        };
        named.insert(texture.name.as_str(), frames);
    }
    let choices: Vec<Choice> = Texture::ALL
        .iter()
        .map(|&texture| choose(texture, &named))
        .collect();
    let (art, _) = loader.load(&choices);
    art
}

/// The most particular name goes first. A figure that is only drawn going left is turned round.
fn choose(texture: Texture, named: &HashMap<&str, Frames>) -> Choice {
    let mut candidates = Vec::new();
    let mut left = None;
    for name in texture.names() {
        let going_left = named.get(format!("{name}{LEFT_SUFFIX}").as_str());
        if candidates.is_empty() && is_side_view(texture) {
            left = going_left.cloned();
        }
        candidates.extend(named.get(name).or(going_left).cloned());
    }
    Choice {
        texture,
        candidates,
        left,
    }
}
