use so_long::{
    app::{Cue, Key},
    game::Replay,
    map::{Cell, Tile},
};

use super::{player_on, walled};
use crate::common::*;

/// A person keeps a key down for about this many ticks.
const PRESS: usize = 5;

fn press(player: &mut Player, key: Key) -> &mut Player {
    player.down(key).wait(PRESS).up(key)
}

fn leaps(player: &Player) -> usize {
    player
        .sounds
        .iter()
        .filter(|&&cue| cue == Cue::Leap)
        .count()
}

#[test]
fn a_direction_up_to_a_third_of_a_second_after_the_jump_leaps() {
    for rows in ["P_00CE", "P%00CE", "P%00CE/111111/X00000"] {
        for (gap, has_assist) in (0..=22).flat_map(|gap| [(gap, false), (gap, true)]) {
            let mut player = player_on(rows);
            if has_assist {
                player.tap(Key::Char('i'));
            }
            press(player.tap(SPACE).wait(gap), RIGHT).wait(100);
            assert_eq!(
                (player.place(), leaps(&player)),
                ((3, 1), 1),
                "{rows} {gap}"
            );
        }
    }
}

#[test]
fn a_jump_just_after_the_direction_leaps() {
    for rows in ["P_00CE", "P%00CE"] {
        for (gap, is_held) in (0..=8).flat_map(|gap| [(gap, false), (gap, true)]) {
            let mut player = player_on(rows);
            player.down(RIGHT);
            if !is_held {
                player.up(RIGHT);
            }
            press(player.wait(gap), SPACE).up(RIGHT).wait(100);
            assert_eq!(
                (player.place(), leaps(&player)),
                ((3, 1), 1),
                "{rows} {gap}"
            );
        }
    }
}

#[test]
fn leaning_on_a_pit_lets_time_run_and_a_jump_then_leaps() {
    let mut player = player_on("P_00CE/111111/X00000");
    assert!(player.down(RIGHT).wait(100).game().ticks().0 > 90);
    player.tap(SPACE).wait(1).up(RIGHT).wait(100);
    assert_eq!(player.place(), (3, 1));
}

#[test]
fn a_running_jump_leaps_from_two_cells_before_the_edge_until_just_after_it() {
    for rows in ["P000_000000CE", "P000%000000CE"] {
        for tick in 17..=56 {
            let mut player = player_on(rows);
            player.down(RIGHT).wait(tick).tap(SPACE).wait(100);
            assert_eq!(leaps(&player), 1, "{rows} {tick}");
            assert!(!player.sounds.contains(&Cue::Crumble));
        }
    }
}

#[test]
fn half_a_leap_is_still_a_step_or_a_jump() {
    let mut player = player_on("P%00CE");
    assert!(player.tap(SPACE).wait(70).game().player().is_settled());
    assert_eq!(player.place(), (1, 1));
    assert_eq!(press(&mut player, RIGHT).wait(40).place(), (2, 1));
    let board = press(&mut player, RIGHT).wait(40).game().board();
    assert_eq!(board.terrain_at(Cell::new(2, 1)), Some(Tile::Pit));
}

#[test]
fn a_leap_that_time_stood_still_for_is_recorded_as_any_other() {
    let rows = walled("P%_0CE/0%0_00/111111/X00000");
    let home = Sandbox::with_map(&rows);
    let mut player = Player::watching_and_recording("a.ber", &home);
    press(&mut player, DOWN).wait(30);
    press(player.tap(SPACE).wait(17), RIGHT).wait(60);
    press(player.tap(RIGHT).wait(4), SPACE).wait(60);
    player.type_keys("U R");
    assert_eq!(player.lines().last(), Some(&"You win in 7 moves!"));
    let replay: Replay = home.read("a.replay").parse().unwrap();
    assert_eq!(replay.keys.winning_moves(&map(&rows)), Some(7));
}

#[test]
fn a_press_in_the_air_towards_terrain_waits_for_the_landing() {
    for (rows, place) in [("P~00CE", (3, 1)), ("P$00/CE00", (2, 1))] {
        for ticks_down in [0, PRESS, 25] {
            let mut player = player_on(rows);
            player.tap(SPACE).wait(8).down(RIGHT).wait(ticks_down);
            assert_eq!(
                player.up(RIGHT).wait(100).place(),
                place,
                "{rows} {ticks_down}"
            );
        }
    }
}

#[test]
fn a_key_held_through_a_slide_rests_before_it_walks_on() {
    for (ticks_down, column) in [(20, 3), (33, 3), (46, 3), (55, 4)] {
        let mut player = player_on("P~000CE");
        player.down(RIGHT).wait(ticks_down).up(RIGHT).wait(100);
        assert_eq!(player.place(), (column, 1), "{ticks_down}");
    }
}

#[test]
fn a_turn_tapped_during_a_slide_is_made_and_taps_along_it_are_not() {
    let mut player = player_on("P~~~00E/11110C1");
    for key in [RIGHT, RIGHT, DOWN, RIGHT] {
        press(&mut player, key).wait(8);
    }
    assert_eq!(player.wait(100).place(), (5, 2));
}

#[test]
fn a_jump_on_ice_is_refused_with_a_sound_and_a_word() {
    let mut player = player_on("P~/CE");
    player.type_keys("R").sounds.clear();
    assert!(player.tap(SPACE).wait(2).game().player().is_settled());
    assert_eq!(player.sounds, [Cue::Bump]);
    assert!(player.view().notice.as_ref().unwrap().contains("slippery"));
}
