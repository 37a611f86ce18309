//! Whether a goal can still be had and, if not, how far back it could.
//!
//! What can be had from one tick can be had from any before it, by the same keys. So a run has a
//! first part in which the goal is open and a last part in which it is lost, and bisection finds
//! where they meet.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{
    goal::{Goal, Reachability},
    played_run::PlayedRun,
    retrace::Retrace,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prospect {
    /// Keys have been found that reach the goal from the present.
    Open,
    /// It is proven that none do.
    Lost(Option<WayBack>),
    /// The search ran out.
    Undecided(Option<WayBack>),
}

/// The way to the latest tick from which a goal is known to be open.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WayBack {
    pub undos: usize,
    /// The moves that those undos take back. A leap or a slide is several, and a wait is none.
    pub moves: u32,
    /// Whether it is proven that fewer undos are not enough.
    pub is_shortest: bool,
}

impl Prospect {
    /// The prospect of `goal` at the end of `run`.
    pub(in crate::app) fn of(goal: Goal, run: &PlayedRun, cancelled: &AtomicBool) -> Self {
        match Retrace::of(run, cancelled) {
            Some(mut retrace) => Self::bisect(goal, run, &mut retrace, cancelled),
            None => Self::Undecided(None),
        }
    }

    /// Looks at the present of `retrace`, which is `run` played again, and then at as few earlier
    /// stops as will do.
    pub(super) fn bisect(
        goal: Goal,
        run: &PlayedRun,
        retrace: &mut Retrace,
        cancelled: &AtomicBool,
    ) -> Self {
        let present = retrace.present();
        // The goal is open at each stop before `first`, and not known to be at any from `end` on.
        let mut first = 0;
        let mut end = present + 1;
        let mut earliest_lost = None;
        let mut stop = present;
        while first < end {
            match goal.reachability(retrace.game_at(stop), run.par_win.as_ref(), cancelled) {
                Reachability::Reachable(_) => first = stop + 1,
                Reachability::Unreachable => {
                    end = stop;
                    earliest_lost = Some(stop);
                }
                Reachability::Undecided => end = stop,
            }
            stop = first.midpoint(end);
        }
        if first > present {
            return Self::Open;
        }

        let mut way_back = None;
        if let Some(last_open) = first.checked_sub(1) {
            let moves_then = retrace.game_at(last_open).moves();
            way_back = Some(WayBack {
                undos: present - last_open,
                moves: retrace.game_at(present).moves() - moves_then,
                is_shortest: earliest_lost == Some(first),
            });
        }
        match earliest_lost {
            Some(_) => Self::Lost(way_back),
            None => Self::Undecided(way_back),
        }
    }

    pub fn way_back(self) -> Option<WayBack> {
        match self {
            Self::Open => None,
            Self::Lost(way_back) | Self::Undecided(way_back) => way_back,
        }
    }
}
