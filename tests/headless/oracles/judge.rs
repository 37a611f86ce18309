//! Random maps, and what the solver must say of a game whose best win is known.

use std::sync::{Arc, atomic::AtomicBool};

use so_long::{
    game::{Game, Outcome},
    map::{ExitRule, Map, Rules},
    solve::{Budget, NoSolution, Solution, Winnability, solve_from, winnability},
};

use crate::common::*;

const AMPLE_STEPS: u64 = 1 << 36;
/// These budgets cut a search short at each of its stages.
const SCANT_STEPS: [u64; 6] = [1, 3_000, 20_000, 100_000, 500_000, 3_000_000];

/// How many maps to try, where the suite tries `usual`.
pub fn scaled(usual: usize) -> usize {
    let scale = std::env::var("ORACLE_SCALE").map_or(1, |scale| scale.parse().unwrap());
    usual * scale
}

/// A map with `things` and a few walls in a room of this size, unless it is refused.
pub fn random_map(across: usize, down: usize, things: &str, dice: &mut Dice) -> Option<Arc<Map>> {
    let text = scatter(across + 2, down + 2, things, dice, |_, _, dice| {
        dice.below(6) == 0
    });
    let rules = Rules {
        exit: dice.pick(&ExitRule::ALL),
        ..Rules::BONUS
    };
    Map::parse(&text, rules).ok().map(Arc::new)
}

/// All that is needed to set a game up again.
fn describe(game: &Game) -> String {
    let map = game.map();
    let text = map.grid().to_text();
    let exit = map.rules().exit;
    format!("{exit:?} exit, from {:?}, on\n{text}", game.snapshot())
}

/// Solves the game, and checks that any keys found do win in the moves claimed.
pub fn solve_and_play(game: &Game, steps: u64) -> Result<Solution, NoSolution> {
    let solution = solve_from(game, &mut Budget::steps(steps, &AtomicBool::new(false)))?;
    let mut played = game.clone();
    solution.keys.play(&mut played);
    assert_eq!(
        (played.outcome(), played.moves() - game.moves()),
        (Outcome::Won, solution.moves()),
        "{}: {}",
        solution.keys,
        describe(game)
    );
    Ok(solution)
}

/// Checks that the solver proves `truth`, which is the fewest moves that still win, if any do, and
/// that with too small a budget it claims nothing false.
pub fn check_solver(game: &Game, truth: Option<u32>) {
    let proven = solve_and_play(game, AMPLE_STEPS).map(|win| (win.moves(), win.is_optimal()));
    let expected = truth.map(|moves| (moves, true));
    assert_eq!(
        proven,
        expected.ok_or(NoSolution::Impossible),
        "{}",
        describe(game)
    );

    for steps in SCANT_STEPS {
        let is_true = match solve_and_play(game, steps) {
            Ok(win) => truth.is_some_and(|best| {
                (win.bound..=win.moves()).contains(&best)
                    && (win.moves() == best || !win.is_optimal())
            }),
            Err(NoSolution::Impossible) => truth.is_none(),
            Err(other) => other == NoSolution::OutOfTime,
        };
        assert!(is_true, "{steps} steps, {truth:?}: {}", describe(game));
    }
}

/// Checks that the verdict on a map is never wrong, and that it comes when the budget is ample.
pub fn check_verdict(map: &Arc<Map>, truth: Option<u32>) {
    let expected = match truth {
        Some(_) => Winnability::Winnable,
        None => Winnability::Hopeless,
    };
    for steps in SCANT_STEPS.into_iter().chain([AMPLE_STEPS]) {
        let verdict = winnability(map, &mut Budget::steps(steps, &AtomicBool::new(false)));
        let is_excused = verdict == Winnability::Undecided && steps < AMPLE_STEPS;
        assert!(
            verdict == expected || is_excused,
            "{verdict:?} in {steps} steps: {}",
            describe(&Game::new(map.clone()))
        );
    }
}
