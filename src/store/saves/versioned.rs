//! JSON files that carry their format's version, and are never written over unless understood.

use std::{fs, io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use crate::{
    map::decode,
    store::{
        error::StoreError,
        read::read_file,
        write::{KeptAside, Scratch},
    },
};

/// The contents of a file in one version of a format.
pub(super) trait Versioned: Serialize + DeserializeOwned {
    const VERSION: u64;
}

/// What a file was found to hold.
pub(super) enum Stored<T> {
    Nothing,
    Sound(T),
    Damaged,
}

#[derive(Deserialize)]
struct VersionOnly {
    version: u64,
}

#[derive(Serialize)]
struct WithVersion<'a, T> {
    version: u64,
    #[serde(flatten)]
    contents: &'a T,
}

/// Reads a file. One that cannot be read, or is in a later version, is an error.
pub(super) fn read<T: Versioned>(path: &Path) -> Result<Stored<T>, StoreError> {
    let bytes = match read_file(path) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Stored::Nothing),
        Err(error) => return Err(StoreError::io(path, "cannot read", &error)),
    };
    let text = decode(&bytes);
    match serde_json::from_str(&text) {
        Ok(VersionOnly { version }) if version == T::VERSION => {
            Ok(serde_json::from_str(&text).map_or(Stored::Damaged, Stored::Sound))
        }
        Ok(VersionOnly { version }) if version > T::VERSION => Err(StoreError::new(
            path,
            format!(
                "this file is in format {version}, and this so_long reads up to format {}: upgrade it",
                T::VERSION
            ),
        )),
        _ => Ok(Stored::Damaged),
    }
}

/// Writes `contents` to `path` in `folder`. If the `old` file is damaged, it is kept under a
/// numbered name, which is returned.
pub(super) fn write<T: Versioned>(
    folder: &Path,
    path: &Path,
    old: &Stored<T>,
    contents: &T,
) -> Result<Option<KeptAside>, StoreError> {
    let failure = |error| StoreError::io(path, "cannot write", &error);
    let file = WithVersion {
        version: T::VERSION,
        contents,
    };
    let text = serde_json::to_string_pretty(&file).expect("it is plain data") + "\n";
    fs::create_dir_all(folder).map_err(failure)?;
    Scratch::clear_stale(folder);
    let scratch = Scratch::holding(text.as_bytes(), path).map_err(failure)?;
    let mut kept_aside = None;
    if matches!(old, Stored::Damaged) {
        kept_aside = Some(KeptAside::keep(path, "the damaged file").map_err(failure)?);
    }
    scratch.replace_target().map_err(failure)?;
    Ok(kept_aside)
}
