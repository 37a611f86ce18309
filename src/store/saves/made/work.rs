//! The formats of an own level and of a draft. Every version must stay readable.

use std::sync::Arc;

use data_encoding::BASE64;
use serde::{Deserialize, Serialize};

use crate::{
    app::editor::{Draft, Home, Work},
    draw::Theme,
    map::{ExitRule, Rules},
    store::saves::versioned::Versioned,
};

#[derive(Serialize, Deserialize)]
pub struct LevelFile {
    title: String,
    theme: String,
    bonus: bool,
    exit: String,
    enemy_letters: String,
    map: MapBytes,
}

#[derive(Serialize, Deserialize)]
pub(super) struct DraftFile {
    level: LevelFile,
    home: HomeName,
    last_seen: Option<MapBytes>,
}

/// A map's file, byte for byte. It is text whenever it can be, so that a person can read it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum MapBytes {
    Text(String),
    Base64(String),
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum HomeName {
    File(String),
    Own(String),
    Nowhere,
}

impl Versioned for LevelFile {
    const VERSION: u64 = 1;
}

impl Versioned for DraftFile {
    const VERSION: u64 = 1;
}

impl LevelFile {
    pub fn of(work: &Work) -> Self {
        Self {
            title: work.title.clone(),
            theme: work.theme.name().into(),
            bonus: work.rules.bonus,
            exit: work.rules.exit.name().into(),
            enemy_letters: work.rules.enemy_letters.to_string(),
            map: MapBytes::of(&work.bytes),
        }
    }

    /// The level, unless some value is damaged.
    pub fn work(&self) -> Option<Work> {
        Some(Work {
            title: self.title.clone(),
            theme: Theme::named(&self.theme)?,
            rules: Rules {
                bonus: self.bonus,
                exit: ExitRule::named(&self.exit)?,
                enemy_letters: self.enemy_letters.parse().ok()?,
                veto: None,
            },
            bytes: self.map.bytes()?,
        })
    }
}

impl DraftFile {
    pub fn of(draft: &Draft) -> Self {
        Self {
            level: LevelFile::of(&draft.work),
            home: match draft.home.clone() {
                Home::File(name) => HomeName::File(name),
                Home::Own(name) => HomeName::Own(name),
                Home::Nowhere => HomeName::Nowhere,
            },
            last_seen: draft.last_seen.as_deref().map(MapBytes::of),
        }
    }

    /// The draft, unless some value is damaged.
    pub fn draft(&self) -> Option<Draft> {
        Some(Draft {
            work: self.level.work()?,
            home: match &self.home {
                HomeName::File(name) => Home::File(name.clone()),
                HomeName::Own(name) => Home::Own(name.clone()),
                HomeName::Nowhere => Home::Nowhere,
            },
            last_seen: match &self.last_seen {
                Some(map) => Some(map.bytes()?),
                None => None,
            },
        })
    }
}

impl MapBytes {
    fn of(bytes: &[u8]) -> Self {
        match str::from_utf8(bytes) {
            Ok(text) => Self::Text(text.into()),
            Err(_) => Self::Base64(BASE64.encode(bytes)),
        }
    }

    fn bytes(&self) -> Option<Arc<[u8]>> {
        match self {
            Self::Text(text) => Some(text.as_bytes().into()),
            Self::Base64(text) => Some(BASE64.decode(text.as_bytes()).ok()?.into()),
        }
    }
}
