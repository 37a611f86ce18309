//! One map, from the first key to the last line.

use so_long::{
    app::{Cue, Key},
    draw::Size,
};

use crate::common::*;

const SIZE: Size = Size::new(640, 448);

#[test]
fn a_win_is_printed_heard_and_shown_for_a_second_and_a_half() {
    let mut player = Player::on("11111 1PCE1 11111", &Sandbox::new());
    player.tap(UP).wait(1).down(RIGHT).wait(27);
    assert_eq!(
        player.lines(),
        ["Moves: 1", "Moves: 2", "You win in 2 moves!"]
    );
    assert_eq!(
        player.sounds,
        [Cue::Bump, Cue::Coin, Cue::ExitOpens, Cue::Win]
    );
    assert!(!player.wait(89).app.is_done() && player.wait(1).app.is_done());
}

#[test]
fn being_caught_offers_undo_and_mute_is_silent() {
    let mut player = Player::on("11111111 1P00XCE1 11111111", &Sandbox::new());
    player.tap(Key::Char('m')).down(RIGHT).wait(300);
    assert!(
        player.lines().last().unwrap().starts_with("You lose")
            && !player.app.is_done()
            && player.sounds.is_empty()
    );
    assert!(!player.tap(Key::Char('u')).wait(300).game().is_over());
}

#[test]
fn every_sound_is_short_audible_and_ends_in_silence() {
    for samples in Cue::ALL.map(Cue::samples) {
        let peak = samples
            .iter()
            .map(|sample| sample.unsigned_abs())
            .max()
            .unwrap();
        assert!(
            samples.len() < 50_000 && (3000..20_000).contains(&peak) && samples.last() == Some(&0)
        );
    }
}

#[test]
fn a_hint_points_along_the_best_route_and_goes_when_it_is_left() {
    const ARROW: u32 = 0xf4_fffc;
    // The nearest coin is to the right, but the best route goes left.
    let mut player = Player::on(
        "1111111111 1C00PC00E1 1000111111 1111111111",
        &Sandbox::new(),
    );
    assert!(
        player
            .tap(Key::Char('h'))
            .tap(Key::Char('h'))
            .wait(2)
            .frame(SIZE)
            .pixels()
            .contains(&ARROW)
    );
    let arrows = player
        .frame(SIZE)
        .pixels()
        .iter()
        .enumerate()
        .filter(|&(_, &pixel)| pixel == ARROW);
    assert!(
        arrows
            .map(|(index, _)| index % 640)
            .all(|x| x < 4 * 64 + 16)
    );
    assert!(
        player
            .tap(LEFT)
            .wait(16)
            .frame(SIZE)
            .pixels()
            .contains(&ARROW)
    );
    assert!(
        !player
            .tap(DOWN)
            .wait(16)
            .frame(SIZE)
            .pixels()
            .contains(&ARROW)
    );
}

#[test]
fn a_recording_leaves_out_what_was_undone() {
    let home = Sandbox::with_map("1111111 1P0C0E1 1000001 1111111");
    let mut player = Player::watching_and_recording("a.ber", &home);
    player
        .tap(RIGHT)
        .wait(16)
        .tap(DOWN)
        .wait(20)
        .tap(Key::Backspace)
        .wait(9)
        .tap(RIGHT)
        .wait(16)
        .tap(Key::Escape);
    assert!(player.app.is_done());
    player.close().unwrap();
    assert!(home.read("a.replay").ends_with("\n2R\nend\n"));
}

#[test]
fn a_watched_map_reloads_and_a_faulty_save_keeps_the_last_good_one() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    let mut player = Player::watching_and_recording("a.ber", &home);

    home.write("a.ber", text("111111 1P0CE1 111111"));
    assert_eq!(player.wait(12).game().map().width(), 6);
    home.write("a.ber", text("1111111 1P0C0E0 1111111"));
    assert_eq!(player.wait(12).screen(), "faults");
    assert_eq!(player.tap(Key::Enter).game().map().width(), 6);
    std::fs::rename(
        home.write("new", text("11111111 1P0C00E1 11111111"))
            .path("new"),
        home.path("a.ber"),
    )
    .unwrap();
    assert_eq!(player.wait(12).game().map().width(), 8);
    assert_eq!(player.screen(), "map");
}

#[test]
fn a_replay_can_be_paused_and_sped_up() {
    let mut player = Player::replay(
        map("1111111 1P0C0E1 1111111"),
        "4R".parse().unwrap(),
        &Sandbox::new(),
    );
    assert!(player.wait(10).tap(SPACE).wait(100).lines().is_empty());
    assert_eq!(player.tap(SPACE).wait(1).lines(), ["Moves: 1"]);
    assert_eq!(player.tap(DOWN).wait(31).lines().len(), 1);
    assert_eq!(player.wait(1).lines().len(), 2);
    player.tap(UP).tap(UP).tap(Key::Char('+')).wait(8);
    assert_eq!(player.lines().last(), Some(&"You win in 4 moves!"));
}

#[test]
fn a_replay_steps_by_whole_moves_both_ways_and_leaves_a_trail() {
    let level = &LEVELS[14];
    let mut player = Player::replay(level.map.clone(), level.par_keys.clone(), &Sandbox::new());
    let mut trails = vec![player.view().trail.clone()];
    for moves in 1..=level.par as usize {
        let trail = player.tap(RIGHT).wait(3).view().trail.clone();
        assert_eq!(
            (trail.len(), trail[moves].manhattan(trail[moves - 1])),
            (moves + 1, 1)
        );
        trails.push(trail);
    }
    assert_eq!(
        player.view().notice.as_deref(),
        Some("Paused after 74 moves")
    );
    for trail in trails.iter().rev().skip(1) {
        assert_eq!(&player.tap(LEFT).wait(1).view().trail, trail);
    }
    assert_eq!(player.tap(LEFT).view().trail, [level.map.start()]);
    // From the middle of a move, back leads to that move's start. Playing on still wins.
    assert_eq!(player.tap(SPACE).wait(30).tap(LEFT).view().trail, trails[1]);
    assert_eq!(
        player.tap(SPACE).wait(2000).lines().last(),
        Some(&"You win in 74 moves!")
    );
}

#[test]
fn a_hint_is_not_lost_at_any_tick_of_a_step_or_behind_waiting_taps() {
    let home = Sandbox::new();
    for (offset, taps) in (0..16).flat_map(|offset| [(offset, 1), (offset, 3)]) {
        let mut player = Player::on("1111111111 1C000P00E1 1000000001 1111111111", &home);
        for _ in 0..taps {
            player.tap(if taps == 1 { DOWN } else { LEFT });
        }
        let cell = player
            .wait(offset)
            .tap(Key::Char('h'))
            .tap(Key::Char('h'))
            .wait(70)
            .game()
            .player()
            .cell();
        assert_eq!(
            player.view().hint.first().map(|step| step.cell),
            Some(cell),
            "{offset} ticks into {taps} steps"
        );
    }
}

#[test]
fn a_reload_does_not_wipe_the_recording() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    let mut player = Player::watching_and_recording("a.ber", &home);
    player.tap(RIGHT).wait(16);
    home.write("a.ber", text("111111 1P0CE1 111111"));
    assert_eq!(player.wait(12).game().map().width(), 6);
    player.close().unwrap();
    assert!(home.read("a.replay").contains("\nR "));
}

#[test]
fn the_plan_of_a_large_map_shows_which_coins_are_left() {
    let rows = format!(
        "{0} 1{1}CPC{1}E1 {2}{0}",
        "1".repeat(306),
        "0".repeat(150),
        format!("1{}1 ", "0".repeat(304)).repeat(12)
    );
    let home = Sandbox::new();
    let [mut direct, mut roundabout] = [(); 2].map(|()| Player::on(&rows, &home));
    roundabout.tap(Key::Tab).tap(LEFT).wait(16).frame(SIZE);
    roundabout.tap(Key::Backspace);
    let keys = "R 10D".parse().unwrap();
    let maze = ..640 * 400;
    assert!(
        direct.tap(Key::Tab).enter(&keys).frame(SIZE).pixels()[maze]
            == roundabout.enter(&keys).frame(SIZE).pixels()[maze]
    );
}
