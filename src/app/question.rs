//! What the app asks of the solver. An answer can take from a second to minutes, so a host works it
//! out away from the frames. Both can be serialised, as a browser's workers share no memory.

use std::sync::{Arc, atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{
    advice::{Goal, PlayedRun, Prospect, Review, find_hint},
    hint_plan::HintPlan,
};
use crate::{
    edit::{Discovery, Inquiry},
    generate::{Puzzle, PuzzleRecipe, make_puzzle},
    map::Map,
    solve::{self, Budget, NoSolution, Solution},
};

/// Most answers come within this many ticks, so to say sooner that one is awaited would only flicker.
pub(super) const QUIET_TICKS: u32 = 7;
/// The steps for a long search, which take about two minutes. A budget of steps keeps the solver to
/// one thread, and so leaves the other cores to the game.
const LONG_SEARCH_STEPS: u64 = 120_000_000_000;

#[derive(Debug, Serialize, Deserialize)]
pub enum Question {
    /// Which win sets this map's par?
    Par(Arc<Map>),
    /// Has this map a win, though the search for par found none in its time?
    LongSearch(Arc<Map>),
    /// How does the best win begin, from the end of this run?
    Hint(PlayedRun),
    /// Can this goal be had from the end of this run and, if not, from how far back?
    Prospect(Goal, PlayedRun),
    /// Where did this win over par lose gold?
    Review(PlayedRun),
    /// Which puzzle does this recipe give?
    Puzzle(PuzzleRecipe),
    /// What more can be said of a map that is being drawn?
    Appraise(Inquiry),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    Puzzle(Puzzle),
    /// This answers a long search too.
    Par(Result<Solution, NoSolution>),
    Hint(Result<HintPlan, NoSolution>),
    Prospect(Prospect),
    Review(Option<Review>),
    Appraise(Discovery),
}

impl Question {
    /// Runs the solver. It stops early, with a poorer answer, once `cancelled` is set.
    pub fn answer(&self, cancelled: &AtomicBool) -> Answer {
        match self {
            Self::Puzzle(recipe) => Answer::Puzzle(make_puzzle(*recipe)),
            Self::Par(map) => Answer::Par(solve::par(map, cancelled)),
            Self::LongSearch(map) => {
                let mut budget = Budget::steps(LONG_SEARCH_STEPS, cancelled);
                Answer::Par(solve::solve(map, &mut budget))
            }
            Self::Appraise(inquiry) => Answer::Appraise(inquiry.answer(cancelled)),
            Self::Hint(run) => Answer::Hint(find_hint(run, cancelled)),
            Self::Prospect(goal, run) => Answer::Prospect(Prospect::of(*goal, run, cancelled)),
            Self::Review(run) => Answer::Review(Review::of(run, cancelled)),
        }
    }
}
