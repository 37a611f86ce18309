use so_long::app::{Cue, Cue::*, Key};

use super::{player_on, walled};
use crate::common::*;

#[test]
fn each_tile_has_its_sound_in_play_and_in_a_replay() {
    let cases: [(&str, &str, &[Cue]); 7] = [
        ("P%0CE", "J R", &[Jump, Leap]),
        ("P%0CE", "2R", &[Creak, Crumble]),
        ("P_%0CE", "J R", &[Jump, Leap, Creak]),
        ("P~~0CE", "R", &[Slide]),
        ("P$_CE", "R", &[Push, Fill]),
        ("P+|CE", "2R", &[Plate, GateOpens, GateShuts]),
        ("P$+/|11/CE1", "R", &[Push, Plate, GateOpens]),
    ];
    for (rows, keys, cues) in cases {
        assert_eq!(player_on(rows).type_keys(keys).sounds, cues, "{rows}");
        let mut watcher =
            Player::replay(map(&walled(rows)), keys.parse().unwrap(), &Sandbox::new());
        assert_eq!(watcher.wait(200).sounds, cues, "{rows}");
    }
}

#[test]
fn undo_and_redo_of_a_plate_are_silent() {
    let mut player = player_on("P+|CE");
    player.type_keys("R").sounds.clear();
    player
        .tap(Key::Backspace)
        .wait(5)
        .tap(Key::Char('y'))
        .wait(5);
    assert_eq!((player.place(), player.sounds), ((2, 1), vec![]));
}

#[test]
fn a_beetle_that_works_a_gate_for_ever_is_soon_silent() {
    let mut player = player_on("P|CE/1111/X0+0");
    player.tap(Key::Char('x')).wait(2000);
    assert_eq!(player.sounds, [GateOpens, GateShuts, GateOpens, GateShuts]);
}
