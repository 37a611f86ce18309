//! Which screen is on top, and what goes on beneath it.

use so_long::app::{InputEvent, Key};

use crate::common::*;

const LINE: &str = "1111111 1P0C0E1 1111111";
const P: Key = Key::Char('p');

#[test]
fn help_and_pause_lie_over_a_level_and_a_replay() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    for (key, screen) in [
        (Key::F1, "menu"),
        (Key::Enter, "level"),
        (P, "pause"),
        (Key::F1, "help"),
        (Key::Escape, "level"),
        (P, "pause"),
        (Key::Escape, "menu"),
        (SPACE, "level"),
    ] {
        assert_eq!(player.tap(key).wait(1).screen(), screen, "{key:?}");
    }
    player.type_keys("10R");
    for (key, screen) in [
        (P, "level"),
        (Key::Char('v'), "replay"),
        (Key::Char('?'), "help"),
        (Key::F1, "replay"),
        (Key::Enter, "level"),
    ] {
        assert_eq!(player.tap(key).wait(1).screen(), screen, "{key:?}");
    }
}

#[test]
fn a_level_that_is_left_among_enemies_is_taken_up_with_time_stopped() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    player
        .tap(DOWN)
        .tap(DOWN)
        .tap(Key::Enter)
        .tap(RIGHT)
        .wait(16);
    player.tap(Key::Escape).wait(9).tap(Key::Enter).wait(60);
    assert!(
        player
            .view()
            .banner
            .as_ref()
            .unwrap()
            .starts_with("Time has stopped")
    );
    assert_eq!(player.game().ticks().0, 16);
}

#[test]
fn a_win_is_announced_only_once_it_is_on_disk_and_frames_go_on_meanwhile() {
    let home = Sandbox::new();
    let mut player = Player::on(LINE, &home);
    player.disk_is_stalled = true;
    player.type_keys("4R").wait(500);
    assert_eq!(
        (player.lines().last(), player.app.is_done()),
        (Some(&"Moves: 4"), false)
    );
    player.disk_is_stalled = false;
    assert_eq!(player.wait(1).lines().last(), Some(&"You win in 4 moves!"));
    assert_eq!(home.bests().load(&map(LINE)).unwrap(), Some(4));
}

#[test]
fn a_win_that_is_left_before_the_disk_answers_still_counts() {
    let home = Sandbox::new();
    let mut player = Player::campaign(home.saves(), 0);
    player.disk_is_stalled = true;
    player
        .tap(Key::Enter)
        .type_keys("10R")
        .tap(Key::Char('r'))
        .tap(Key::Escape);
    player.disk_is_stalled = false;
    assert_eq!(player.wait(1).lines().last(), Some(&"You win in 10 moves!"));
    assert_eq!(home.bests().load(&LEVELS[0].map).unwrap(), Some(10));
}

#[test]
fn touching_a_watched_map_or_mending_it_leaves_a_pause_alone() {
    const HALL: &str = "11111111 1P00CE11 11111111 1X000001 11111111";
    let home = Sandbox::with_map(HALL);
    let mut player = Player::watching_and_recording("a.ber", &home);
    player.tap(RIGHT).wait(3).send(InputEvent::FocusLost);
    for (content, screen) in [
        (text(HALL).replace('\n', "\r\n"), "pause"),
        (text(HALL).replace('P', "0"), "faults"),
        (text(HALL), "pause"),
    ] {
        home.write("a.ber", content);
        assert_eq!(player.wait(12).screen(), screen);
    }
    assert_eq!(player.game().ticks().0, 3);
}

#[test]
fn par_arrives_under_a_panel_that_was_opened_before_the_first_tick() {
    let mut player = Player::on(LINE, &Sandbox::new());
    let par = player.tap(Key::F1).wait(1).view().par;
    assert_eq!(par.map(|par| par.moves), Some(4));
}

#[test]
fn the_list_of_keys_names_the_leap() {
    let mut player = Player::on(LINE, &Sandbox::new());
    let table = player.tap(Key::F1).app.panel().unwrap().table;
    assert!(
        table
            .iter()
            .any(|row| row.key == "Space" && row.job.contains("leap"))
    );
}

#[test]
fn the_bar_shows_the_way_to_the_menu_only_if_there_is_one() {
    let shows_menu = |player: &mut Player| {
        let keys = &player.view().keys;
        keys.iter()
            .any(|label| label.key == "Esc" && label.job == "menu")
    };
    let home = Sandbox::new();
    assert!(shows_menu(
        Player::campaign(home.saves(), 0).tap(Key::Enter)
    ));
    assert!(!shows_menu(&mut Player::on(LINE, &home)));
}
