//! The puzzle generator, judged by the real rules and the real solver.

use std::sync::atomic::AtomicBool;

use chrono::NaiveDate;
use so_long::{
    generate::{Difficulty, Puzzle, PuzzleRecipe, make_puzzle},
    solve::{Budget, ObviousRoute, obvious_route, par},
};

use crate::common::*;

fn puzzle_of(date: NaiveDate) -> Puzzle {
    make_puzzle(PuzzleRecipe::of_date(date))
}

fn assert_keeps_its_promises(Puzzle { map, par: promised }: &Puzzle) {
    let text = map.grid().to_text();
    let cancelled = AtomicBool::new(false);
    assert!(map.has_terrain() && !map.has_enemies(), "{text}");
    assert!(map.width() <= 13 && map.height() <= 8, "{text}");
    let win = par(map, &cancelled).expect(&text);
    assert!(win.is_optimal(), "{text}");
    assert_eq!(win.keys.winning_moves(map), Some(*promised), "{text}");
    match obvious_route(map, &mut Budget::steps(1 << 30, &cancelled)) {
        ObviousRoute::Wins(moves) => assert!(5 * moves >= 6 * promised, "{text}"),
        ObviousRoute::GetsStuck => {}
        ObviousRoute::Unknown => panic!("the obvious route is unknown on\n{text}"),
    }
}

/// Eight days have every mix of terrain and every difficulty. `PUZZLE_DAYS=365` tries a year.
#[test]
fn daily_puzzles_keep_their_promises_and_never_change() {
    let days = std::env::var("PUZZLE_DAYS").map_or(8, |days| days.parse().unwrap());
    let first: NaiveDate = "2027-01-01".parse().unwrap();
    let mut ids = Vec::new();
    for date in first.iter_days().take(days) {
        let puzzle = puzzle_of(date);
        assert_keeps_its_promises(&puzzle);
        let id = puzzle.map.id().to_string();
        assert!(!ids.contains(&id), "{date} repeats a puzzle");
        ids.push(id);
    }
    // Players compare results, and their saved games are on these maps.
    assert_eq!(
        ids[..8],
        [
            "5049b51606b992d6",
            "ff5b707d11a932f3",
            "6ffbacf4f8dc2cee",
            "1ba1af4b3488d32c",
            "506e0324f485932c",
            "5ca6b6fbf464c62d",
            "55b725a2b051e205",
            "a5bde97ac39b8f5b",
        ]
    );
}

#[test]
fn generate_gives_the_days_puzzle_or_a_seeds() {
    let sandbox = Sandbox::new();
    let daily = sandbox.run("generate --style puzzle --date 2027-01-04");
    assert_eq!(daily.err, "");
    let expected = puzzle_of("2027-01-04".parse().unwrap());
    assert_eq!(daily.ok(), expected.map.grid().to_text());

    let expected = make_puzzle(PuzzleRecipe {
        difficulty: Difficulty::Gentle,
        seed: u64::MAX,
    });
    assert_keeps_its_promises(&expected);
    let args = format!(
        "generate --style puzzle --difficulty gentle --seed {}",
        u64::MAX
    );
    assert_eq!(sandbox.run(&args).ok(), expected.map.grid().to_text());
}

#[test]
fn a_flag_that_does_not_apply_is_refused() {
    let sandbox = Sandbox::new();
    for (flags, words) in [
        ("--style puzzle --size 9x9", "do not apply to a puzzle"),
        ("--style puzzle --coins 2", "do not apply to a puzzle"),
        ("--style puzzle --patrollers 1", "do not apply to a puzzle"),
        ("--date 2027-01-02", "add --style puzzle"),
        ("--style caves --difficulty hard", "add --style puzzle"),
        ("--style puzzle --date 2027-01-02 --seed 1", "--seed"),
        ("--style puzzle --date 2027-02-30", "such as 2027-01-02"),
        ("--style puzzle --date 27-01-02", "such as 2027-01-02"),
    ] {
        sandbox.run(&format!("generate {flags}")).fails_with(words);
    }
}
