//! Discovery the win that a hint shows the beginning of.

use std::sync::atomic::AtomicBool;

use super::{
    goal::{Goal, Reachability},
    played_run::PlayedRun,
    retrace::Retrace,
};
use crate::{
    app::{hint_plan::HintPlan, levels::ParWin},
    game::Game,
    solve::{self, Budget, NoSolution, Solution},
};

/// The solver's steps for a hint, which take about a quarter of a second.
const HINT_STEPS: u64 = 250_000_000;
/// The steps for a second try at a hint, if the first found no win at all.
const HARD_HINT_STEPS: u64 = 2_000_000_000;

/// The beginning of the best win that is found from the end of `run`. It leads to gold whenever the
/// coach says that gold is possible.
pub fn find_hint(run: &PlayedRun, cancelled: &AtomicBool) -> Result<HintPlan, NoSolution> {
    let mut retrace = Retrace::of(run, cancelled).ok_or(NoSolution::OutOfTime)?;
    let game = retrace.game_at(retrace.present());
    let mut best = solve::solve_from(game, &mut Budget::steps(HINT_STEPS, cancelled));
    if may_miss_gold(&best, game, run)
        && let Reachability::Reachable(keys) =
            Goal::Gold.reachability(game, run.par_win.as_ref(), cancelled)
    {
        return Ok(HintPlan::of(game.clone(), keys));
    }
    if matches!(best, Err(NoSolution::OutOfTime)) {
        best = solve::solve_from(game, &mut Budget::steps(HARD_HINT_STEPS, cancelled));
    }
    Ok(HintPlan::of(game.clone(), best?.keys))
}

/// Whether what was `found` from `game` neither earns gold nor rules it out.
fn may_miss_gold(found: &Result<Solution, NoSolution>, game: &Game, run: &PlayedRun) -> bool {
    let Some(ParWin { par, .. }) = &run.par_win else {
        return false;
    };
    match found {
        Ok(win) => game.moves() + win.moves() > par.moves && game.moves() + win.bound <= par.moves,
        Err(why) => *why != NoSolution::Impossible,
    }
}
