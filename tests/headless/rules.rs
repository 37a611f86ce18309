use std::sync::Arc;

use so_long::{
    game::{Event, Game, Outcome, Playback, Pose},
    map::{Cell, ExitRule, Map, Rules},
};

use crate::common::*;

const ROOM: &str = "111111111 1P0000001 100000001 100000001 1C00000E1 111111111";

/// Something about the game after each tick, from tick 1.
fn each_tick<T>(rows: &str, keys: &str, look: impl Fn(&Game, &[Event]) -> T) -> Vec<T> {
    let (mut game, mut playback) = (Game::new(map(rows)), Playback::new(keys.parse().unwrap()));
    std::iter::from_fn(|| {
        let mut events = Vec::new();
        playback
            .tick(&mut game, &mut events)
            .then(|| look(&game, &events))
    })
    .collect()
}

fn runs<T: Clone>(runs: &[(T, usize)]) -> Vec<T> {
    runs.iter()
        .flat_map(|(item, count)| vec![item.clone(); *count])
        .collect()
}

#[test]
fn a_step_glides_4_px_a_tick_and_commits_at_44() {
    let ticks = each_tick(ROOM, "2R", |game, _| {
        (
            game.player().position().x,
            game.player().cell().x,
            game.moves(),
        )
    });
    let expected =
        (1..=32).map(|tick| (64 + 4 * tick as i32, 1 + (tick + 5) / 16, (tick + 5) / 16));
    assert_eq!(ticks, expected.collect::<Vec<_>>());
    assert_eq!((ticks[9], ticks[10]), ((64 + 40, 1, 0), (64 + 44, 2, 1)));
}

#[test]
fn four_run_frames_cycle_in_16_ticks_and_four_idle_frames_in_24() {
    let run = [0, 1, 2, 3].map(|frame| (Pose::Run(frame), 4));
    let idle = [0, 1, 2, 3, 0].map(|frame| (Pose::Idle(frame), 6));
    assert_eq!(
        each_tick(ROOM, "2R D 30.", |game, _| game.player().pose()),
        runs(&[&run[..], &run, &run, &idle].concat())
    );
}

#[test]
fn facing_is_kept_when_walking_up_and_down() {
    assert_eq!(
        ["R", "RL", "RLD", "RDLU", "RLDR"].map(|keys| play(ROOM, keys).player().faces_left()),
        [false, true, true, true, false]
    );
}

#[test]
fn a_refused_step_runs_in_place_for_16_ticks_and_delays_nothing() {
    let running = each_tick(ROOM, "L 20.", |game, _| {
        matches!(game.player().pose(), Pose::Run(_))
    });
    assert_eq!(running, runs(&[(true, 16), (false, 5)]));
    let game = play(ROOM, "L R");
    assert_eq!((game.moves(), game.ticks().0), (1, 17));
    assert_eq!(
        each_tick(ROOM, "40L", |_, events| events.len())
            .iter()
            .sum::<usize>(),
        1,
        "leaning on a wall is one bump"
    );
}

#[test]
fn the_locked_exit_is_solid_unless_it_is_walkable() {
    assert_eq!(play("11111 1CPE1 11111", "R").moves(), 0);
    assert_eq!(play("11111 1CPE1 11111", "J R").moves(), 0);
    let walkable = Arc::new(
        Map::parse(
            &text("11111 1PEC1 11111"),
            Rules {
                exit: ExitRule::Walkable,
                ..Rules::default()
            },
        )
        .unwrap(),
    );
    let outcome = |keys: &str| play_on(&walkable, &keys.parse().unwrap()).outcome();
    assert_eq!(
        [outcome("R"), outcome("RR"), outcome("RRL")],
        [Outcome::Unfinished, Outcome::Unfinished, Outcome::Won]
    );
}

#[test]
fn the_win_comes_at_the_commit_and_the_glide_then_finishes() {
    let won = each_tick("11111 1PCE1 11111", "5R", |game, _| {
        game.outcome() == Outcome::Won
    });
    assert_eq!(won, runs(&[(false, 26), (true, 6)]));
}

#[test]
fn a_jump_holds_rises_drops_and_holds() {
    let poses = each_tick(ROOM, "J", |game, _| game.player().pose());
    assert_eq!(
        poses,
        runs(&[
            (Pose::Crouch, 6),
            (Pose::Rise, 16),
            (Pose::Drop, 16),
            (Pose::Land, 6)
        ])
    );
    let arc = [7, 15, 21, 28, 33, 39, 43, 48, 51, 55, 57, 60, 61, 63, 63];
    let down: Vec<i32> = arc.iter().rev().copied().collect();
    assert_eq!(
        each_tick(ROOM, "J", |game, _| game.player().height()),
        [&[0; 6][..], &arc, &[64], &down, &[0; 7]].concat()
    );
}

#[test]
fn the_air_is_full_speed_sideways_and_a_third_up_and_down() {
    let xs = each_tick(ROOM, "J 3R", |game, _| game.player().position().x - 64);
    assert_eq!(
        (xs[5], xs[6], xs[37], xs[43], xs[44], xs.len()),
        (0, 4, 128, 128, 132, 60)
    );
    // 32 ticks at 4 units, held for the landing, then 12 a tick and a snap to the cell.
    let ys = each_tick(ROOM, "J D", |game, _| {
        (game.player().position().y - 64, game.moves())
    });
    assert_eq!(
        (ys[8], ys[37], ys[43], ys[44], &ys[48..]),
        ((4, 0), (42, 0), (42, 0), (46, 1), &[(62, 1), (64, 1)][..])
    );
}

#[test]
fn a_second_jump_waits_for_the_ground() {
    assert_eq!(play(ROOM, "2J").ticks().0, 88);
}

#[test]
fn coins_are_taken_in_the_air_but_the_win_waits_for_the_ground() {
    let ticks = each_tick("1111111 1PCE001 1111111", "J 4R", |game, _| {
        (game.coins_left(), game.outcome(), game.player().cell().x)
    });
    assert_eq!(
        (ticks[16], ticks[37], ticks[38]),
        (
            (0, Outcome::Unfinished, 2),
            (0, Outcome::Unfinished, 3),
            (0, Outcome::Won, 3)
        )
    );
}

#[test]
fn a_patroller_takes_the_longer_line_and_turns_without_a_pause() {
    let cells = |rows| {
        let all = each_tick(rows, "80.", |game, _| {
            game.patrollers().next().unwrap().actor().cell()
        });
        all.iter()
            .skip(15)
            .step_by(16)
            .map(|cell| (cell.x, cell.y))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        cells("1111111 1P11011 1C10X01 1E11011 1111111"),
        [(5, 2), (4, 2), (3, 2), (4, 2), (5, 2)],
        "a tie goes across"
    );
    assert_eq!(
        cells("1111111 1P11011 1C11X01 1E11011 1111111"),
        [(4, 3), (4, 2), (4, 1), (4, 2), (4, 3)]
    );
    assert_eq!(
        cells("11111111 1PCE0X11 11111111"),
        [(4, 1), (5, 1), (4, 1), (5, 1), (4, 1)],
        "the exit is a wall"
    );
    assert_eq!(cells("1111111 1PCE1X1 1111111"), [(5, 1); 5]);
}

#[test]
fn a_chaser_wakes_at_eight_steps_and_rests_after_each_of_its_own() {
    const HALL: &str = "11111111111111 1P00000000MCE1 11111111111111";
    assert!(!play(HALL, "200.").chasers()[0].is_awake());
    let xs = each_tick(HALL, "R 58.", |game, _| {
        640 - game.chasers()[0].actor().position().x
    });
    assert_eq!(
        [xs[9], xs[10], xs[25], xs[41], xs[42], xs[57], xs[73]],
        [0, 4, 64, 64, 68, 128, 128]
    );
    let behind_a_wall = "1111111 1P1MCE1 1010111 1010111 1010111 1000111 1111111";
    assert!(!play(behind_a_wall, "50.").chasers()[0].is_awake());
}

#[test]
fn a_chaser_breaks_ties_up_down_left_right() {
    let game = play("111111 1P00C1 100M01 1000E1 111111", "16.");
    assert_eq!(game.chasers()[0].actor().cell(), Cell::new(3, 1));
}

#[test]
fn walking_into_a_patroller_loses_whatever_the_timing() {
    for wait in 0..40 {
        assert_eq!(
            play(
                "11111111111 1P00000XCE1 11111111111",
                &format!("{wait}. 8R")
            )
            .outcome(),
            Outcome::Caught,
            "{wait}"
        );
    }
}

#[test]
fn a_leap_over_a_patroller_has_over_a_second_to_spare() {
    let hall = "111111111111111111 1C000P00000000X0E1 111111111111111111";
    let clears = |wait: &u32| {
        let game = play(hall, &format!("{wait}. J 3R"));
        game.outcome() != Outcome::Caught
            && game.patrollers().next().unwrap().actor().cell().x < game.player().cell().x
    };
    assert_eq!((0..200).filter(clears).count(), 86);
}
