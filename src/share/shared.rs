//! A level that is sent to a friend.

use std::sync::Arc;

use super::{
    contents, envelope, error::ShareError, limits::MAX_WIN_TICKS, site::Site,
    surroundings::find_contents,
};
use crate::{
    draw::Theme,
    game::{Game, Outcome, Playback, Script, ScriptKey},
    map::Map,
};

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
        let moves = moves_of_win(&keys, &self.map)?;
        self.win = Some(WinToBeat { keys, moves });
        Ok(self)
    }

    /// The same as [`Self::with_win`] for keys that a person has played. Their pauses are left out
    /// if the win does as well without them, as they make a code long and a win slow to watch.
    pub fn with_played_win(self, keys: Script) -> Result<Self, ShareError> {
        let brisk: Script = keys.iter().filter(|&key| key != ScriptKey::Wait).collect();
        // Each key takes a tick at least, so this many need not be played to be refused.
        if brisk.iter().count() > MAX_WIN_TICKS as usize {
            return Err(ShareError::WinTooLong);
        }
        let moves = keys.winning_moves(&self.map).ok_or(ShareError::NotAWin)?;
        if brisk.winning_moves(&self.map) == Some(moves) {
            self.with_win(brisk)
        } else {
            self.with_win(keys)
        }
    }

    /// The level as one word of letters and digits. This fails only if it is over a limit.
    pub fn to_code(&self) -> Result<String, ShareError> {
        let keys = self.win.as_ref().map(|win| &win.keys);
        envelope::seal(&contents::write(&self.map, &self.title, self.theme, keys)?)
    }

    /// The link that opens the level on `site`.
    pub fn link(&self, site: &Site) -> Result<String, ShareError> {
        Ok(site.link_to(&self.to_code()?))
    }

    /// Reads a code or a link, however it has been wrapped or quoted.
    pub fn from_text(text: &str) -> Result<Self, ShareError> {
        let read = contents::read(&find_contents(text)?)?;
        let level = Self::new(Arc::new(read.map), read.title, read.theme);
        match read.keys {
            Some(keys) => level.with_win(keys),
            None => Ok(level),
        }
    }
}

/// The moves in which `keys` win `map`. They are played for no longer than the limit.
fn moves_of_win(keys: &Script, map: &Arc<Map>) -> Result<u32, ShareError> {
    let mut game = Game::new(map.clone());
    let mut playback = Playback::new(keys.clone());
    let mut events = Vec::new();
    let mut ticks = 0;
    while playback.tick(&mut game, &mut events) {
        events.clear();
        ticks += 1;
        if ticks > MAX_WIN_TICKS {
            return Err(ShareError::WinTooLong);
        }
    }
    match game.outcome() {
        Outcome::Won => Ok(game.moves()),
        Outcome::Caught | Outcome::Unfinished => Err(ShareError::NotAWin),
    }
}
