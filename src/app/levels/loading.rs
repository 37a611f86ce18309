//! What the app and the host say to each other about levels, whose maps the host reads one by one.

use std::sync::Arc;

use super::{assumed::Assumed, level::LevelState};
use crate::app::editor::{OwnLevel, Work};

/// A level's place: the index of its pack, and its index in that pack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct LevelId {
    pub pack: usize,
    pub level: usize,
}

/// The levels that the player is looking at. The host reads these first, and finds their pars.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Wanted {
    /// The level that would be played next. Its map is held however large it is.
    pub chosen: Option<LevelId>,
    pub shown: Vec<LevelId>,
    /// The user's own levels change while the game runs, so they come with each wish for levels.
    pub own: Arc<OwnPack>,
}

/// The user's own levels, and the index that they have as a pack.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct OwnPack {
    pub index: usize,
    pub levels: Vec<OwnLevel>,
}

/// What the host has found out about a level. It may be sent again, with a par.
#[derive(Debug)]
pub struct LoadedLevel {
    pub id: LevelId,
    pub assumed: Assumed,
    pub state: LevelState,
    /// The text and the rules of a small map that was refused, so that a copy can be mended.
    pub refused_work: Option<Work>,
    /// The moves of the saved best.
    pub best: Option<u32>,
}
