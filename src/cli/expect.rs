//! What `check --expect` can ask of a map.

use std::path::Path;

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::map::Code;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Expect {
    Valid,
    Invalid,
    Headline(Code),
    /// Whatever the map's folder is named.
    Folder,
}

impl Expect {
    fn all() -> impl Iterator<Item = Self> {
        [Self::Valid, Self::Invalid, Self::Folder]
            .into_iter()
            .chain(Code::ALL.map(|(code, _)| Self::Headline(code)))
    }

    fn named(name: &str) -> Option<Self> {
        Self::all().find(|expect| expect.name() == name)
    }

    pub fn parser() -> impl TypedValueParser<Value = Self> {
        PossibleValuesParser::new(Self::all().map(Self::name))
            .map(|name| Self::named(&name).unwrap_or(Self::Valid))
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Valid => "valid",
            Self::Invalid => "invalid",
            Self::Folder => "folder",
            Self::Headline(code) => code.name(),
        }
    }

    /// What is expected of this file, or `None` if its folder's name does not say.
    pub fn of(self, path: &Path) -> Option<Self> {
        if self != Self::Folder {
            return Some(self);
        }
        // A path such as `a.ber` or `../a.ber` does not spell its folder's name.
        let spelt = path
            .parent()
            .and_then(Path::file_name)
            .map(ToOwned::to_owned);
        let name = spelt.or_else(|| {
            Some(
                std::path::absolute(path)
                    .ok()?
                    .parent()?
                    .canonicalize()
                    .ok()?
                    .file_name()?
                    .into(),
            )
        })?;
        Self::named(name.to_str()?).filter(|&expect| expect != Self::Folder)
    }

    pub fn is_met_by(self, headline: Option<Code>) -> bool {
        match self {
            Self::Invalid => headline.is_some(),
            Self::Headline(code) => headline == Some(code),
            Self::Valid | Self::Folder => headline.is_none(),
        }
    }
}
