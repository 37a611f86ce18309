//! A jump is fair: at every phase of every enemy there is a wide, unbroken window that clears it.

use std::sync::Arc;

use so_long::{
    game::{Game, History, Input, Outcome, Playback},
    map::{Direction, Map},
};

use crate::{common::*, history::dazed};

/// The beetle turns round at once, and walks at the player.
const BEETLE_HALL: &str = "EC000000000000P0000000000000000000000000X";
/// The ghost is just near enough to wake.
const GHOST_HALL: &str = "EC000000000000P0000000M0000000000000000000";
/// The steps that there is room for in either hall.
const RUN: u32 = 26;
/// The player backs away first, so that even a ghost is far off when the run begins.
const BACK_AWAY: u32 = 10;
/// After this many ticks of waiting, either enemy meets the player as if there had been none.
const PHASES: u32 = 96;

/// A straight hall with the cells of `row`, which follow each other in the direction `way`.
fn hall(row: &str, way: Direction) -> Arc<Map> {
    let mut cells: Vec<char> = format!("1{row}1").chars().collect();
    if matches!(way, Direction::Left | Direction::Up) {
        cells.reverse();
    }
    if way.is_vertical() {
        let rows: Vec<String> = cells.iter().map(|cell| format!("1{cell}1")).collect();
        map(&rows.join(" "))
    } else {
        let wall = "1".repeat(cells.len());
        map(&format!("{wall} {} {wall}", String::from_iter(cells)))
    }
}

fn is_caught(map: &Arc<Map>, keys: &str) -> bool {
    play_on(map, &keys.parse().unwrap()).outcome() == Outcome::Caught
}

/// Runs `check` on each enemy's hall, laid out each way. It gets the map, the keys that back away,
/// and the key that leads toward the enemy.
fn in_each_hall(mut check: impl FnMut(&Arc<Map>, &str, char)) {
    for row in [BEETLE_HALL, GHOST_HALL] {
        for way in Direction::ALL {
            let back_away = format!("{BACK_AWAY}{}", way.opposite().letter());
            check(&hall(row, way), &back_away, way.letter());
        }
    }
}

/// Whether `window` holds at least `width` numbers, with none missing between them.
fn is_unbroken(window: &[u32], width: usize) -> bool {
    window.len() >= width && window.windows(2).all(|pair| pair[1] == pair[0] + 1)
}

#[test]
fn two_take_off_cells_in_a_row_clear_any_enemy_at_any_phase() {
    let mut unfair = Vec::new();
    in_each_hall(|map, back_away, on| {
        let steps = BACK_AWAY + RUN;
        for wait in 0..PHASES {
            let start = format!("{back_away} {wait}.");
            let clears = |run_up: &u32| {
                !is_caught(
                    map,
                    &format!("{start} {run_up}{on} J {}{on}", steps - run_up),
                )
            };
            let window: Vec<u32> = (0..steps).filter(clears).collect();
            if !is_unbroken(&window, 2) {
                unfair.push(format!("{on} after {wait} ticks: {window:?}"));
            }
            assert!(window.len() <= 5, "a jump that is far too early clears");
            assert!(is_caught(map, &format!("{start} {steps}{on}")), "walking");
        }
    });
    assert!(unfair.is_empty(), "{} unfair: {unfair:#?}", unfair.len());
}

#[test]
fn a_standing_jump_has_one_window_of_over_half_a_second() {
    in_each_hall(|map, back_away, on| {
        // The player sets off in the air, on landing, or a moment after that.
        for delay in [0, 32, 40] {
            let keys = |wait| format!("{back_away} {wait}. J {delay}. {}{on}", BACK_AWAY + RUN);
            let window: Vec<u32> = (0..640)
                .filter(|&wait| !is_caught(map, &keys(wait)))
                .collect();
            assert!(is_unbroken(&window, 40), "{on} after {delay}: {window:?}");
            assert!(window[0] > 0, "a jump that is far too early clears");
        }
    });
}

#[test]
fn a_beetle_passes_under_a_jump_on_the_spot() {
    for way in Direction::ALL {
        let map = hall(BEETLE_HALL, way);
        let window: Vec<u32> = (0..500)
            .filter(|wait| !is_caught(&map, &format!("{wait}. J {}.", 500 - wait)))
            .collect();
        assert!(is_unbroken(&window, 60), "{way:?}: {window:?}");
    }
}

#[test]
fn jumping_without_a_pause_is_not_safe() {
    in_each_hall(|map, back_away, on| {
        let in_the_air = if matches!(on, 'U' | 'D') { 1 } else { 2 };
        let hop = format!("J {in_the_air}{on} ");
        for hops in ["40J".to_owned(), hop.repeat(30)] {
            let caught = (0..PHASES)
                .filter(|wait| is_caught(map, &format!("{back_away} {wait}. {hops}")))
                .count();
            assert!(caught >= PHASES as usize / 5, "{hops}: {caught}");
        }
    });
}

#[test]
fn a_landing_dazes_only_those_within_two_steps() {
    // The beetle and the second ghost are as near as the first ghost, but behind a wall.
    let rows = "111111111 1CP00M0M1 1E1111111 11XM11111 111111111";
    assert_eq!(dazed(&play(rows, "J")), [false, true, false, false]);
}

#[test]
fn a_daze_lasts_a_second_and_the_next_needs_a_steps_pause() {
    const TOUCHDOWN_TICK: u64 = 39;
    let rows = "11111111 1ECP00M1 11111111";
    assert_eq!(play(rows, "J 200.").ticks().0, TOUCHDOWN_TICK + 60);
    // The first 32 waits pass in the air.
    let dazed_after = |pause| dazed(&play(rows, &format!("J {}. J", 32 + pause)));
    assert_eq!(dazed_after(15), [false]);
    assert_eq!(dazed_after(16), [true]);
}

#[test]
fn a_snapshot_and_the_search_key_hold_the_daze() {
    let rows = "111111111 1ECP000X1 111111111";
    let mut game = play(rows, "J");
    assert_eq!(dazed(&game), [true]);
    let waited = play(rows, "44.");
    let period = game.patrol_period();
    assert_ne!(game.search_key(period), waited.search_key(period));

    let snapshot = game.snapshot();
    let mut playback = Playback::new("60.".parse().unwrap());
    while playback.tick(&mut game, &mut Vec::new()) {}
    assert_eq!(dazed(&game), [false]);
    game.restore(&snapshot);
    assert_eq!(dazed(&game), [true]);
}

#[test]
fn undo_and_redo_take_the_daze_along() {
    let mut history = History::new(Game::new(map("111111111 1ECP000X1 111111111")));
    history.tick(Input::JUMP, &mut Vec::new());
    for _ in 0..50 {
        history.tick(Input::NONE, &mut Vec::new());
    }
    assert!(history.undo());
    assert_eq!(dazed(history.game()), [false]);
    assert!(history.redo());
    assert_eq!(dazed(history.game()), [true]);
}

#[test]
fn a_jump_leaves_no_trace_in_the_search_key_for_long() {
    let key = |rows, keys| {
        let game = play(rows, keys);
        game.search_key(game.patrol_period())
    };
    let no_enemy = "11111 1PCE1 11111";
    assert_eq!(key(no_enemy, "J"), key(no_enemy, ""));
    let far_enemy = "1111111 1PCE1X1 1111111";
    assert_eq!(key(far_enemy, "J 48."), key(far_enemy, "60."));
}
