//! What the app asks of the solver. An answer can take from a second to minutes, so a host works it
//! out away from the frames.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use super::hint_plan::HintPlan;
use crate::{
    game::{Game, Playback, Script},
    map::Map,
    solve::{self, Budget, NoSolution, Solution},
};

/// The solver's steps for a hint, which take about a quarter of a second.
const HINT_STEPS: u64 = 250_000_000;
/// The steps for a second try at a hint, if the first found no win at all.
const HARD_HINT_STEPS: u64 = 2_000_000_000;
/// The steps for a long search, which take about two minutes. A budget of steps keeps the solver to
/// one thread, and so leaves the other cores to the game.
const LONG_SEARCH_STEPS: u64 = 120_000_000_000;

#[derive(Debug)]
pub enum Question {
    /// Which win sets this map's par?
    Par(Arc<Map>),
    /// Has this map a win, though the search for par found none in its time?
    LongSearch(Arc<Map>),
    /// How does the best win begin, once these keys have been played on this map? The game is sent
    /// as its keys, because a copy of a huge one would hold up a frame.
    Hint { map: Arc<Map>, played: Script },
}

#[derive(Debug)]
pub enum Answer {
    /// This answers a long search too.
    Par(Result<Solution, NoSolution>),
    Hint(Result<HintPlan, NoSolution>),
}

impl Question {
    /// Runs the solver. It stops early, with a poorer answer, once `cancelled` is set.
    pub fn answer(&self, cancelled: &AtomicBool) -> Answer {
        match self {
            Self::Par(map) => Answer::Par(solve::par(map, cancelled)),
            Self::LongSearch(map) => {
                let mut budget = Budget::steps(LONG_SEARCH_STEPS, cancelled);
                Answer::Par(solve::solve(map, &mut budget))
            }
            Self::Hint { map, played } => Answer::Hint(hint(map, played, cancelled)),
        }
    }
}

/// The beginning of the best win that is found from where the keys `played` lead.
fn hint(map: &Arc<Map>, played: &Script, cancelled: &AtomicBool) -> Result<HintPlan, NoSolution> {
    let mut game = Game::new(map.clone());
    let mut playback = Playback::new(played.clone());
    while playback.tick(&mut game, &mut Vec::new()) {
        if cancelled.load(Ordering::Relaxed) {
            return Err(NoSolution::OutOfTime);
        }
    }
    let win = match solve::solve_from(&game, &mut Budget::steps(HINT_STEPS, cancelled)) {
        Err(NoSolution::OutOfTime) => {
            solve::solve_from(&game, &mut Budget::steps(HARD_HINT_STEPS, cancelled))
        }
        decided => decided,
    };
    Ok(HintPlan::of(game, win?.keys))
}
