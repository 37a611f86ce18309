//! What `check --expect` can ask of a map.

use std::{
    ffi::OsStr,
    path::{Component, Path},
};

use crate::map::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expect {
    Valid,
    Invalid,
    /// The map's first fault is of this kind.
    Headline(Code),
    /// The map is what the nearest enclosing folder with a known name says.
    Folder,
}

impl Expect {
    pub fn all() -> impl Iterator<Item = Self> {
        let codes = Code::ALL.into_iter().map(|(code, _)| code);
        // A broken pack is no map's fault.
        let of_maps = codes.filter(|&code| code != Code::BadPack);
        let general = [Self::Valid, Self::Invalid, Self::Folder];
        general.into_iter().chain(of_maps.map(Self::Headline))
    }

    fn named(name: &OsStr) -> Option<Self> {
        Self::all().find(|expect| expect.name() == name)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Invalid => "invalid",
            Self::Folder => "folder",
            Self::Headline(code) => code.name(),
        }
    }

    /// Whether `folder`'s own name says what is expected of the maps in it.
    pub fn is_name_of(folder: &Path) -> bool {
        let named = folder.file_name().and_then(Self::named);
        named.is_some_and(|expect| expect != Self::Folder)
    }

    /// What is expected of one file, or `None` if that is up to its folders and none of them says.
    pub fn of(self, file: &Path) -> Option<Self> {
        match self {
            Self::Folder => Self::of_folder(file.parent()?),
            _ => Some(self),
        }
    }

    /// Goes up through the folders as they are spelt, so that a link counts under its own name.
    fn of_folder(folder: &Path) -> Option<Self> {
        let mut rest = folder;
        while let Some(Component::Normal(name)) = rest.components().next_back() {
            match Self::named(name) {
                Some(Self::Folder) | None => rest = rest.parent()?,
                known => return known,
            }
        }
        if rest.is_absolute() && rest.parent().is_none() {
            return None;
        }
        // What is left is empty, `.` or `..`, which do not spell their folder's name.
        Self::of_folder(&Path::new(".").join(rest).canonicalize().ok()?)
    }

    /// Whether a map with this first fault, or with none, is as expected.
    pub fn is_met_by(self, headline: Option<Code>) -> bool {
        match self {
            Self::Invalid => headline.is_some(),
            Self::Headline(code) => headline == Some(code),
            Self::Valid | Self::Folder => headline.is_none(),
        }
    }
}
