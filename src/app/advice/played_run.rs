//! A game since its last restart, in a form that can be sent to the solver.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    app::levels::ParWin,
    game::{History, Script, Ticks},
    map::Map,
};

/// The game is sent as its keys, because a copy of a huge one would hold up a frame.
#[derive(Debug, Serialize, Deserialize)]
pub struct PlayedRun {
    pub(super) map: Arc<Map>,
    pub(super) keys: Script,
    /// The game's time at each place where undo would stop, from the earliest on.
    pub(super) undo_stops: Vec<Ticks>,
    pub(super) par_win: Option<ParWin>,
}

impl PlayedRun {
    /// What led to the present of `history`, on a map whose par is set by this win, if by any.
    pub fn of(history: &History, par_win: Option<ParWin>) -> Self {
        Self {
            map: history.game().map().clone(),
            keys: history.keys(),
            undo_stops: history.undo_stops(),
            par_win,
        }
    }
}
