//! The file of settings. Every version that was ever written must stay readable.

use serde::{Deserialize, Serialize};

use super::{
    storage::Storage,
    versioned::{self, Stored, Versioned},
};
use crate::{
    app::{Setting, Settings},
    store::{error::StoreError, write::KeptAside},
};

const FILE_NAME: &str = "settings.json";

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct SettingsFile {
    mute: bool,
    assist: bool,
    full_screen: bool,
}

impl Versioned for SettingsFile {
    const VERSION: u64 = 1;
}

/// The settings that are saved in `storage`, if any can be read.
pub(super) fn load(storage: &dyn Storage) -> Option<Settings> {
    let file = load_file(storage, &mut Vec::new())?;
    Some(Settings {
        mute: file.mute,
        assist: file.assist,
        full_screen: file.full_screen,
    })
}

pub(super) fn load_file(
    storage: &dyn Storage,
    passed_over: &mut Vec<StoreError>,
) -> Option<SettingsFile> {
    let stored = versioned::read(storage, FILE_NAME);
    versioned::if_sound(storage, FILE_NAME, stored, passed_over)
}

/// Takes over settings from elsewhere, if there are none here. Full screen is each display's own.
pub(super) fn adopt(storage: &dyn Storage, file: &SettingsFile) -> Result<(), StoreError> {
    let file = SettingsFile {
        full_screen: false,
        ..*file
    };
    versioned::write_if_absent(storage, FILE_NAME, &file)
}

/// Changes one setting in the file, and leaves the others as they are there.
pub(super) fn save(
    storage: &dyn Storage,
    setting: Setting,
    is_on: bool,
) -> Result<Option<KeptAside>, StoreError> {
    let _lock = storage.lock(None);
    let old = versioned::read(storage, FILE_NAME)?;
    let mut file = match old {
        Stored::Sound(file) => file,
        Stored::Nothing | Stored::Damaged => SettingsFile::default(),
    };
    match setting {
        Setting::Mute => file.mute = is_on,
        Setting::Assist => file.assist = is_on,
        Setting::FullScreen => file.full_screen = is_on,
    }
    versioned::write(storage, FILE_NAME, &old, &file)
}
