//! Where a win over par went, and where it lost gold.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{
    goal::Goal,
    played_run::PlayedRun,
    prospect::{Prospect, WayBack},
    retrace::Retrace,
};
use crate::draw::ReviewedTrail;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Review {
    pub trail: ReviewedTrail,
    /// The way to just before what the trail marks.
    pub way_back: WayBack,
}

impl Review {
    /// Reviews `run`, which ends in a win. There is no review if it is not over par.
    pub(in crate::app) fn of(run: &PlayedRun, cancelled: &AtomicBool) -> Option<Self> {
        let mut retrace = Retrace::of(run, cancelled)?;
        let way_back = Prospect::bisect(Goal::Gold, run, &mut retrace, cancelled).way_back()?;
        let last_open = retrace.present() - way_back.undos;
        let moves_before = retrace.game_at(last_open).moves() as usize;
        let moves_after = retrace.game_at(last_open + 1).moves() as usize;
        Some(Self {
            trail: ReviewedTrail::new(&retrace.cells, moves_before..moves_after),
            way_back,
        })
    }
}
