//! Telling what kind of file something is from how it starts.

use image::ImageFormat;

use crate::{
    game::{Replay, ReplayFault},
    map::{self, Rules},
};

/// What exported saves call their own format.
pub const SAVES_FORMAT: &str = "so_long saves";

/// The kinds of file that so_long writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Map,
    Replay,
    Png,
    Gif,
    /// This is a user's exported saves.
    Saves,
}

impl FileKind {
    /// The kind of a file that starts with `bytes`, sound or not, if it is one of ours.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        match image::guess_format(bytes) {
            Ok(ImageFormat::Png) => return Some(Self::Png),
            Ok(ImageFormat::Gif) => return Some(Self::Gif),
            _ => {}
        }
        let text = map::decode(bytes);
        if starts_as_replay(&text) {
            Some(Self::Replay)
        } else if starts_as_saves(&text) {
            Some(Self::Saves)
        } else if looks_like_map(&text) {
            Some(Self::Map)
        } else {
            None
        }
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Map => "map",
            Self::Replay => "replay",
            Self::Png => "PNG",
            Self::Gif => "GIF",
            Self::Saves => "file of saves",
        }
    }
}

/// Whether a text starts as exported saves do, whether or not the rest is sound.
pub fn starts_as_saves(text: &str) -> bool {
    text.trim_start().starts_with('{') && text.contains(&format!("\"{SAVES_FORMAT}\""))
}

fn starts_as_replay(text: &str) -> bool {
    match text.parse::<Replay>() {
        Ok(_) => true,
        Err(error) => error.fault != ReplayFault::NotAReplay,
    }
}

/// Whether a text is a map, however faulty: it has a row of walls, or is mostly tiles.
fn looks_like_map(text: &str) -> bool {
    const SHORTEST_WALL: &str = "111";
    let is_wall =
        |row: &str| row.starts_with(SHORTEST_WALL) && row.bytes().all(|byte| byte == b'1');
    if text.lines().map(str::trim).any(is_wall) {
        return true;
    }
    let mut tiles = 0;
    let mut terrain = 0;
    let mut others = 0;
    for letter in text.chars().filter(|letter| !letter.is_whitespace()) {
        match Rules::BONUS.tile(letter) {
            Some(tile) if tile.is_terrain() => terrain += 1,
            Some(_) => tiles += 1,
            None => others += 1,
        }
    }
    // Terrain's signs alone make no map, as plain text rules its lines and boxes with them.
    tiles > 0 && tiles + terrain > others
}
