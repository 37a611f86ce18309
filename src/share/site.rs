//! The address of a page that plays the level whose code follows its `#`.

use std::str::FromStr;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadSite {
    #[error("give a whole address, such as https://example.org/so_long/")]
    NoScheme,
    #[error("an address cannot hold {0:?}")]
    BadCharacter(char),
}

impl Site {
    /// The link to the level that `code` holds.
    pub fn link_to(&self, code: &str) -> String {
        format!("{}#{code}", self.0)
    }
}

impl FromStr for Site {
    type Err = BadSite;

    /// Leaves off any `#` and what follows it, so that the link to another level will do.
    fn from_str(address: &str) -> Result<Self, BadSite> {
        let page = address.split_once('#').map_or(address, |(page, _)| page);
        let page = page.trim();
        let breaks_a_link = |letter: &char| letter.is_whitespace() || letter.is_control();
        if let Some(letter) = page.chars().find(breaks_a_link) {
            return Err(BadSite::BadCharacter(letter));
        }
        match page.split_once("://") {
            Some((scheme, rest)) if !scheme.is_empty() && !rest.is_empty() => Ok(Self(page.into())),
            _ => Err(BadSite::NoScheme),
        }
    }
}
