//! A list of levels that are played in order.

use super::level::Level;
use crate::draw::{ArtId, Theme};

#[derive(Clone, Debug, Default)]
pub struct Pack {
    pub name: String,
    pub author: Option<String>,
    /// Whether it is a world or Classic, which come with the game.
    pub is_built_in: bool,
    /// The look of each level that has none of its own.
    pub theme: Theme,
    /// The images that its levels are drawn with.
    pub art: ArtId,
    /// A pack has at least one level.
    pub levels: Vec<Level>,
}
