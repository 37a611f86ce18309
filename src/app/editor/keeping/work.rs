//! A level as it is kept between sittings, saved or not.

use std::sync::Arc;

use crate::{
    draw::Theme,
    edit::is_within_limits,
    map::{Map, Rules},
};

/// All that makes a level. Its map need not be valid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Work {
    pub title: String,
    pub theme: Theme,
    pub rules: Rules,
    /// The map, as a file holds it.
    pub bytes: Arc<[u8]>,
}

impl Work {
    pub fn fits_the_editor(map: &Map) -> bool {
        is_within_limits(map.width() as usize, map.height() as usize)
    }

    /// The title as the start of a file's name, which any system and any shell takes as it is.
    pub fn file_stem(&self) -> String {
        const MOST_CHARACTERS: usize = 48;
        let title = stem(&self.title);
        let start: String = title.to_lowercase().chars().take(MOST_CHARACTERS).collect();
        let mut words: Vec<&str> = start.split(|it: char| !it.is_alphanumeric()).collect();
        words.retain(|word| !word.is_empty());
        if words.is_empty() {
            return "level".into();
        }
        words.join("_")
    }

    /// A copy of `map` in which terrain and enemies are allowed, each with its usual letter.
    pub fn copy_of(map: &Map, title: String, theme: Theme) -> Self {
        Self {
            title,
            theme,
            rules: Rules {
                exit: map.rules().exit,
                ..Rules::BONUS
            },
            bytes: map.grid().to_text().into_bytes().into(),
        }
    }
}

/// Where a level is saved. Only the host knows what the names mean.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Home {
    /// The file that the host was started on.
    File(String),
    /// One of the user's own levels.
    Own(String),
    /// A first save makes it one of the user's own levels.
    Nowhere,
}

/// Work that has not been saved, and where it belongs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub work: Work,
    pub home: Home,
    /// The map that the editor last saw in the home. Any other is the doing of another program.
    pub last_seen: Option<Arc<[u8]>>,
}

impl Draft {
    /// Whether saving this over the map that its home now holds would lose another program's work.
    pub fn would_overwrite(&self, now: &[u8]) -> bool {
        self.last_seen.as_deref() != Some(now) && *self.work.bytes != *now
    }
}

/// A draft that no editor has open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftDraft {
    pub name: String,
    pub draft: Draft,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnLevel {
    /// The name in its [`Home::Own`].
    pub name: String,
    pub work: Work,
}

/// All that the user has made. Each list has the oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OwnWork {
    pub levels: Vec<OwnLevel>,
    pub drafts: Vec<LeftDraft>,
}

impl OwnWork {
    /// The drafts that no file or level would lead to, newest first.
    pub fn homeless_drafts(&self) -> impl Iterator<Item = &LeftDraft> {
        let newest_first = self.drafts.iter().rev();
        newest_first.filter(|left| match &left.draft.home {
            Home::File(_) => false,
            Home::Own(name) => self.levels.iter().all(|level| level.name != *name),
            Home::Nowhere => true,
        })
    }
}

/// A title, which for a file is its name, without the extension.
pub(super) fn stem(title: &str) -> &str {
    title.strip_suffix(".ber").unwrap_or(title)
}
