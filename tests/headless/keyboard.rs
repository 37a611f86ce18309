use so_long::{
    app::{InputEvent, Key, KeyboardLayout},
    map::Direction,
};

use crate::common::*;

const ROOM: &str = "1111111111 1000000001 1000P00001 1000000001 1000000001 1C000000E1 1111111111";

#[test]
fn a_tap_of_any_length_shorter_than_a_step_makes_one_step() {
    let home = Sandbox::new();
    for (offset, length) in (0..16).flat_map(|offset| (0..16).map(move |length| (offset, length))) {
        let mut player = Player::on(ROOM, &home);
        player
            .tap(DOWN)
            .wait(1 + offset)
            .down(RIGHT)
            .wait(length)
            .up(RIGHT)
            .wait(60);
        assert_eq!(
            player.place(),
            (5, 3),
            "pressed {offset} ticks into a step, for {length}"
        );
    }
}

#[test]
fn three_taps_wait_their_turn_in_order() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    player
        .tap(RIGHT)
        .wait(2)
        .tap(RIGHT)
        .tap(Key::Char('s'))
        .tap(Key::Char('q'))
        .tap(LEFT);
    assert_eq!(
        [(); 5].map(|()| player.wait(16).place()),
        [(5, 2), (6, 2), (6, 3), (5, 3), (5, 3)]
    );
}

#[test]
fn a_held_key_never_stutters_and_repeats_add_nothing() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    for tick in 1..=40 {
        assert_eq!(
            player.down(RIGHT).wait(1).game().player().position().x,
            256 + 4 * tick
        );
    }
    assert_eq!(player.up(RIGHT).wait(60).place(), (7, 2));
}

#[test]
fn a_corner_can_be_taken_early_without_losing_a_tick() {
    let mut player = Player::on("1111111 1P00001 1111011 1EC0011 1111111", &Sandbox::new());
    player.down(RIGHT).wait(5).down(DOWN).wait(75);
    let at = player.game().player().position();
    assert_eq!((at.x, at.y), (4 * 64, 3 * 64));
}

#[test]
fn keys_that_go_down_together_go_up_down_left_right() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    assert_eq!(player.down(RIGHT).down(DOWN).wait(32).place(), (4, 4));
}

#[test]
fn a_jump_goes_before_a_held_direction_which_then_steers_it() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    player.down(RIGHT).wait(3).tap(SPACE).wait(13 + 6 + 16);
    assert_eq!(
        (player.place(), player.game().player().height()),
        ((6, 2), 64)
    );
}

#[test]
fn losing_focus_releases_keys_and_pauses_only_enemies_under_way() {
    let home = Sandbox::new();
    let mut player = Player::on(ROOM, &home);
    player.down(RIGHT).wait(3).send(InputEvent::FocusLost);
    assert_eq!(player.wait(60).tap(DOWN).wait(16).place(), (5, 3));

    let mut player = Player::on(&ROOM.replace("C0", "CX"), &home);
    player.send(InputEvent::FocusLost);
    player.tap(RIGHT).wait(3).send(InputEvent::FocusLost);
    assert_eq!(player.wait(60).game().ticks().0, 3);
    assert_eq!(player.tap(Key::Char('p')).wait(10).game().ticks().0, 13);
}

#[test]
fn undo_clears_waiting_taps_and_rewinds_while_held() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    player
        .down(RIGHT)
        .wait(64)
        .up(RIGHT)
        .tap(DOWN)
        .wait(2)
        .tap(DOWN)
        .tap(Key::Backspace)
        .wait(40);
    assert_eq!(player.place(), (8, 2));
    assert_eq!(
        player
            .down(Key::Char('u'))
            .wait(60)
            .up(Key::Char('u'))
            .place(),
        (4, 2)
    );
    player.tap(Key::Char('y')).tap(Key::Char('r')).wait(1);
    assert_eq!(
        player.lines()[4..],
        [
            "Moves: 4", "Moves: 3", "Moves: 2", "Moves: 1", "Moves: 0", "Moves: 1", "Moves: 0"
        ]
    );
}

#[test]
fn a_tap_behind_a_waiting_jump_still_makes_one_step() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    assert_eq!(
        player
            .tap(SPACE)
            .wait(9)
            .tap(SPACE)
            .wait(3)
            .down(RIGHT)
            .wait(4)
            .up(RIGHT)
            .wait(150)
            .place(),
        (5, 2)
    );
}

#[test]
fn a_held_key_outlasts_an_idle_redo_and_a_pause() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    assert_eq!(
        player
            .down(RIGHT)
            .wait(5)
            .tap(Key::Char('y'))
            .wait(27)
            .up(RIGHT)
            .place(),
        (6, 2)
    );
    player
        .tap(Key::Char('p'))
        .tap(UP)
        .down(DOWN)
        .wait(50)
        .tap(Key::Char('p'));
    assert_eq!(player.wait(32).place(), (6, 4));
}

#[test]
fn ctrl_z_and_ctrl_y_undo_and_redo_and_no_chord_walks() {
    let mut player = Player::on(ROOM, &Sandbox::new());
    assert_eq!(
        player.type_keys("2R").tap(Key::Ctrl('z')).wait(20).place(),
        (5, 2)
    );
    assert_eq!(player.tap(Key::Ctrl('y')).wait(20).place(), (6, 2));
    assert_eq!(
        player.tap(Key::Ctrl('z')).tap(Key::CtrlShift('z')).place(),
        (6, 2)
    );
    for letter in "wasdq".chars() {
        player.tap(Key::Ctrl(letter)).tap(Key::CtrlShift(letter));
    }
    assert_eq!(player.wait(100).game().moves(), 2);
}

#[test]
fn a_new_layout_moves_a_displaced_command_and_changes_every_label() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    player.tap(RIGHT).tap(Key::Enter);
    let turkish_f = KeyboardLayout {
        wasd: ['g', 'u', 'i', 'e'],
    };
    player.send(InputEvent::LayoutChanged(turkish_f));
    assert!(
        player
            .view()
            .prompt
            .as_ref()
            .unwrap()
            .ends_with("T takes a step back.")
    );
    assert!(
        player
            .view()
            .keys
            .iter()
            .any(|label| label.key == "T" && label.job == "undo")
    );
    for way in Direction::ALL {
        player.tap(Key::Wasd(way)).wait(20);
    }
    let moves = player.game().moves();
    assert_eq!(player.tap(Key::Char('t')).game().moves() + 1, moves);
}
