//! What the app and the host say to each other about levels, whose maps the host reads one by one.

use super::{assumed::Assumed, level::LevelState};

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
}

/// What the host has found out about a level. It may be sent again, with a par.
#[derive(Debug)]
pub struct LoadedLevel {
    pub id: LevelId,
    pub assumed: Assumed,
    pub state: LevelState,
    /// The moves of the saved best.
    pub best: Option<u32>,
}
