//! A level that is sent to a friend.

use std::sync::Arc;

use super::{contents, envelope, error::ShareError, site::Site, surroundings::find_code};
use crate::{draw::Theme, game::Script, map::Map};

#[derive(Clone, Debug)]
pub struct Shared {
    /// The map, which knows its rules.
    pub map: Arc<Map>,
    /// A code holds the start of this as one line, without control characters. It may be empty.
    pub title: String,
    pub theme: Theme,
    pub win: Option<WinToBeat>,
}

/// Keys that have been played, and win in this many moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WinToBeat {
    pub keys: Script,
    pub moves: u32,
}

impl Shared {
    /// A level with no win to beat.
    pub fn new(map: Arc<Map>, title: String, theme: Theme) -> Self {
        Self {
            map,
            title,
            theme,
            win: None,
        }
    }

    /// This level with `keys` as its win to beat. They are played, and refused unless they win.
    pub fn with_win(mut self, keys: Script) -> Result<Self, ShareError> {
        contents::check_length(&keys)?;
        let moves = keys.winning_moves(&self.map).ok_or(ShareError::NotAWin)?;
        self.win = Some(WinToBeat { keys, moves });
        Ok(self)
    }

    /// The level as one word of letters and digits. This fails only if it is over a limit.
    pub fn to_code(&self) -> Result<String, ShareError> {
        let keys = self.win.as_ref().map(|win| &win.keys);
        if let Some(keys) = keys {
            contents::check_length(keys)?;
        }
        envelope::seal(&contents::write(&self.map, &self.title, self.theme, keys)?)
    }

    /// The link that opens the level on `site`.
    pub fn link(&self, site: &Site) -> Result<String, ShareError> {
        Ok(site.link_to(&self.to_code()?))
    }

    /// Reads a code or a link, however it has been wrapped or quoted.
    pub fn from_text(text: &str) -> Result<Self, ShareError> {
        let read = contents::read(&envelope::open(&find_code(text)?)?)?;
        let level = Self::new(Arc::new(read.map), read.title, read.theme);
        match read.keys {
            Some(keys) => level.with_win(keys),
            None => Ok(level),
        }
    }
}
