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

/// The contents of every sound file in `folder`, with the newest last. A file must have the name
/// that `name_of` gives its contents, so that a scratch file or a copy is passed over.
pub(super) fn read_all<T: Versioned>(
    folder: &Path,
    name_of: impl Fn(&T) -> Option<String>,
) -> Vec<T> {
    let Ok(entries) = fs::read_dir(folder) else {
        return Vec::new();
    };
    let mut entries: Vec<fs::DirEntry> = entries.flatten().collect();
    entries.sort_by_cached_key(|entry| entry.metadata().and_then(|about| about.modified()).ok());
    let mut files = Vec::new();
    for entry in entries {
        if let Ok(Stored::Sound(file)) = read(&entry.path())
            && name_of(&file).is_some_and(|name| entry.file_name() == name.as_str())
        {
            files.push(file);
        }
    }
    files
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
