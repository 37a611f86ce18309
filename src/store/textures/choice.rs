//! The files that are to stand for one texture.

use std::path::PathBuf;

use crate::draw::Texture;

/// One file, or one for each frame.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Frames {
    pub paths: Vec<PathBuf>,
    /// Whether the figure in them faces left, so that each must be turned round.
    pub faces_left: bool,
    /// Whether they were made for another game. Only then may their backgrounds be cleared.
    pub is_foreign: bool,
}

impl Frames {
    /// Files that the manual's name, or a `pack.toml`, gives to a texture.
    pub fn named(paths: Vec<PathBuf>) -> Self {
        Self {
            paths,
            faces_left: false,
            is_foreign: false,
        }
    }
}

pub(super) struct Choice {
    pub texture: Texture,
    /// The first of these that can be read is used.
    pub candidates: Vec<Frames>,
    /// The figure as it goes left, if that is not just its mirror image.
    pub left: Option<Frames>,
}
