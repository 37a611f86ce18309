//! JSON files that carry their format's version, and are never written over unless understood.

use std::{io, path::Path};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::storage::Storage;
use crate::{
    map::decode,
    store::{error::StoreError, write::KeptAside},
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

impl<T> Stored<T> {
    /// What `check` makes of sound contents. If it makes nothing of them, they are damaged.
    pub fn and_then<U>(self, check: impl FnOnce(T) -> Option<U>) -> Stored<U> {
        match self {
            Self::Nothing => Stored::Nothing,
            Self::Sound(contents) => check(contents).map_or(Stored::Damaged, Stored::Sound),
            Self::Damaged => Stored::Damaged,
        }
    }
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
pub(super) fn read<T: Versioned>(
    storage: &dyn Storage,
    name: &str,
) -> Result<Stored<T>, StoreError> {
    let path = &storage.path_of(name);
    let bytes = match storage.read(name) {
        Ok(bytes) => bytes,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Stored::Nothing),
        Err(error) => return Err(StoreError::io(path, "cannot read", &error)),
    };
    let text = decode(&bytes);
    match serde_json::from_str(&text) {
        Ok(VersionOnly { version }) if version == T::VERSION => {
            Ok(serde_json::from_str(&text).map_or(Stored::Damaged, Stored::Sound))
        }
        Ok(VersionOnly { version }) => refuse_later::<T>(path, version).map(|()| Stored::Damaged),
        Err(_) => Ok(Stored::Damaged),
    }
}

/// Fails if the file at `path`, which is in this `version`, is from a later release.
pub(super) fn refuse_later<T: Versioned>(path: &Path, version: u64) -> Result<(), StoreError> {
    if version <= T::VERSION {
        return Ok(());
    }
    let ours = T::VERSION;
    let what = format!(
        "this file is in format {version}, and this so_long reads up to format {ours}: upgrade it"
    );
    Err(StoreError::new(path, what))
}

/// What was `read` under `name`, if it is sound. Any other file there is added to `passed_over`.
pub(super) fn if_sound<T>(
    storage: &dyn Storage,
    name: &str,
    read: Result<Stored<T>, StoreError>,
    passed_over: &mut Vec<StoreError>,
) -> Option<T> {
    match read {
        Ok(Stored::Sound(contents)) => return Some(contents),
        Ok(Stored::Nothing) => {}
        Ok(Stored::Damaged) => {
            let what = "this file is damaged, and is left as it is";
            passed_over.push(StoreError::new(&storage.path_of(name), what));
        }
        Err(error) => passed_over.push(error),
    }
    None
}

/// The names of the JSON files in `folder` without their extension, with the newest last.
pub(super) fn stems_in(storage: &dyn Storage, folder: &str) -> Vec<String> {
    let mut stems = Vec::new();
    for name in storage.names_in(folder) {
        if let Some(stem) = name.strip_suffix(".json")
            && !name.starts_with('.')
        {
            stems.push(stem.to_owned());
        }
    }
    stems
}

/// The contents of every sound file in `folder`, with the newest last. The others are added to
/// `passed_over`. A file must have the name that `name_of` gives its contents.
pub(super) fn read_all<T: Versioned>(
    storage: &dyn Storage,
    folder: &str,
    name_of: impl Fn(&T) -> Option<String>,
    passed_over: &mut Vec<StoreError>,
) -> Vec<T> {
    let mut files = Vec::new();
    for stem in stems_in(storage, folder) {
        // A file such as `7.1.json` has been kept aside, and the user has heard of it.
        if stem.contains('.') {
            continue;
        }
        let name = format!("{folder}/{stem}.json");
        let if_named_so = |file| (name_of(&file)? == name).then_some(file);
        let stored = read(storage, &name).map(|stored| stored.and_then(if_named_so));
        files.extend(if_sound(storage, &name, stored, passed_over));
    }
    files
}

/// Writes `contents` under `name`. If the `old` file is damaged, it is kept under a numbered name,
/// which is returned.
pub(super) fn write<T: Versioned>(
    storage: &dyn Storage,
    name: &str,
    old: &Stored<impl Sized>,
    contents: &T,
) -> Result<Option<KeptAside>, StoreError> {
    let keep_old = matches!(old, Stored::Damaged).then_some("the damaged file");
    storage
        .write(name, &text_of(contents), keep_old)
        .map_err(|error| StoreError::io(&storage.path_of(name), "cannot write", &error))
}

/// Writes `contents` under `name`, unless anything at all is there.
pub(super) fn write_if_absent<T: Versioned>(
    storage: &dyn Storage,
    name: &str,
    contents: &T,
) -> Result<(), StoreError> {
    let _lock = storage.lock(None);
    if !storage.has(name) {
        overwrite(storage, name, contents)?;
    }
    Ok(())
}

/// Writes `contents` under a name that is known to hold nothing, or an earlier state of them.
pub(super) fn overwrite<T: Versioned>(
    storage: &dyn Storage,
    name: &str,
    contents: &T,
) -> Result<(), StoreError> {
    write(storage, name, &Stored::<T>::Nothing, contents)?;
    Ok(())
}

/// The text of the file that holds `contents`.
pub(super) fn text_of<T: Versioned>(contents: &T) -> String {
    let file = WithVersion {
        version: T::VERSION,
        contents,
    };
    serde_json::to_string_pretty(&file).expect("it is plain data") + "\n"
}
