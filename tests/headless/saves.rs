//! Unfinished games and settings, from one run to the next.

use std::sync::atomic::AtomicBool;

use so_long::{
    app::{Key, Settings},
    game::Outcome,
    solve::{Budget, solve},
    store::Saves,
};

use crate::common::*;

const UNDO: Key = Key::Char('u');
const REDO: Key = Key::Char('y');
const SETTINGS: &str = ".local/share/so_long/settings.json";

fn restarted(home: &Sandbox) -> Player {
    Player::campaign(home.saves(), 5)
}

/// The first page of the menu, with the endless run chosen.
fn at_the_endless_run(saves: Saves, seed: u64) -> Player {
    let mut player = Player::built_in(saves, seed);
    player.wait(1).tap(Key::End).tap(LEFT);
    player
}

/// Goes from the endless run's card to the first level of Classic.
fn open_classic(player: &mut Player) -> &mut Player {
    player.tap(LEFT).tap(LEFT).tap(Key::Enter);
    player.tap(Key::Home).tap(Key::Enter)
}

fn game_file() -> String {
    format!(
        ".local/share/so_long/unfinished/{}-solid.json",
        LEVELS[0].map.id()
    )
}

/// The moves after each press of `key`.
fn moves_after<const N: usize>(player: &mut Player, key: Key) -> [u32; N] {
    [(); N].map(|()| player.tap(key).game().moves())
}

#[test]
fn a_level_left_half_done_is_there_after_a_restart_with_undo_and_redo() {
    let home = Sandbox::new();
    let mut player = restarted(&home);
    player
        .tap(Key::Enter)
        .type_keys("2R")
        .tap(Key::Char('r'))
        .type_keys("4R");
    player.tap(UNDO).close().unwrap();

    let mut player = restarted(&home);
    assert_eq!(player.tap(Key::Enter).game().moves(), 3);
    assert_eq!(moves_after(&mut player, UNDO), [2, 1, 0, 2, 1, 0, 0]);
    assert_eq!(moves_after(&mut player, REDO), [1, 2, 0, 1, 2, 3, 4, 4]);
    assert_eq!(player.type_keys("6R").game().outcome(), Outcome::Won);
    assert_eq!(home.bests().load(&LEVELS[0].map).unwrap(), Some(10));
    assert!(!home.path(game_file()).exists());
}

#[test]
fn each_level_and_the_endless_run_keep_their_own_game_even_through_a_kill() {
    let home = Sandbox::new();
    let mut player = restarted(&home);
    player
        .tap(Key::Enter)
        .type_keys("3R")
        .tap(Key::Escape)
        .wait(1);
    let mut player = at_the_endless_run(home.saves(), 5);
    player
        .tap(Key::Enter)
        .wait(1)
        .type_keys("U D L R")
        .wait(120)
        .tap(Key::Char('p'))
        .wait(300);
    let (map, place) = (player.game().map().id(), player.place());

    assert_eq!(home.saves().unfinished_games().len(), 2);
    let mut player = restarted(&home);
    assert_eq!(
        player.tap(Key::Enter).tap(Key::Escape).wait(1).screen(),
        "menu"
    );
    let mut player = at_the_endless_run(home.saves(), 5);
    assert_eq!(
        (
            player.tap(Key::Enter).wait(1).game().map().id(),
            player.place()
        ),
        (map, place)
    );
    player.tap(Key::Escape);
    assert_eq!(open_classic(&mut player).game().moves(), 3);
}

#[test]
fn full_screen_mute_and_the_assist_are_remembered_and_two_games_undo_nothing_of_each_others() {
    let home = Sandbox::new();
    let [mut first, mut second] = [(); 2].map(|()| restarted(&home));
    assert!(
        first
            .tap(Key::F11)
            .tap(Key::Char('m'))
            .wait(1)
            .is_full_screen
    );
    second.tap(Key::Enter).tap(Key::Char('i')).wait(1);
    let all = Settings {
        mute: true,
        assist: true,
        full_screen: true,
    };
    assert_eq!(restarted(&home).app.settings(), all);
    assert!(!first.tap(Key::AltEnter).wait(1).is_full_screen);
    assert_eq!(
        home.saves().settings(),
        Settings {
            full_screen: false,
            ..all
        }
    );
}

#[test]
fn a_damaged_file_is_kept_aside_and_a_later_one_is_left_alone() {
    let play = |home: &Sandbox| {
        let mut player = restarted(home);
        assert_eq!(player.tap(Key::Enter).game().moves(), 0);
        player.tap(Key::Char('m')).type_keys("R").close().unwrap();
        player.warnings
    };
    let sound = Sandbox::new();
    play(&sound);
    for file in [game_file(), SETTINGS.into()] {
        let good = sound.read(&file);
        let mut damaged = vec![String::new(), good[..good.len() / 2].into(), "[1]".into()];
        damaged.push(
            good.replace("true", "7")
                .replace("\"present_run\": 0", "\"present_run\": 9"),
        );
        for bad in damaged {
            let home = Sandbox::new();
            let warnings = play(home.write(&file, &bad));
            assert!(
                matches!(&warnings[..], [warning] if warning.contains("is kept as")),
                "{bad}"
            );
            assert_eq!(home.read(&file.replace(".json", ".1.json")), bad);
            assert_eq!(home.read(&file), good);
        }
        let (home, later) = (
            Sandbox::new(),
            good.replace("\"version\": 1", "\"version\": 2"),
        );
        let warnings = play(home.write(&file, &later));
        assert!(matches!(&warnings[..], [warning] if warning.contains("in format 2")));
        assert_eq!(home.read(&file), later);
    }
}

#[test]
fn format_1_stays_readable() {
    let saves = Saves::in_folder("tests/samples/saves-v1".into());
    assert_eq!(
        saves.settings(),
        Settings {
            mute: true,
            assist: true,
            full_screen: false
        }
    );
    assert_eq!(saves.unfinished_games().len(), 2);

    let mut player = at_the_endless_run(saves, 7);
    player.disk_is_stalled = true;
    assert_eq!(player.tap(Key::Enter).view().title, "Endless 2, seed 7");
    assert_eq!(player.game().moves(), 2);
    player.tap(Key::Escape);
    assert_eq!(open_classic(&mut player).game().moves(), 3);
    assert_eq!(moves_after(&mut player, UNDO), [2, 1, 0, 2]);
    assert_eq!(moves_after(&mut player, REDO), [0, 1, 2, 3, 4]);
}

#[test]
fn a_restart_can_still_be_undone_after_leaving() {
    let home = Sandbox::new();
    restarted(&home)
        .tap(Key::Enter)
        .type_keys("3R")
        .tap(Key::Char('r'))
        .close()
        .unwrap();
    assert_eq!(moves_after(restarted(&home).tap(Key::Enter), UNDO), [3, 2]);
}

#[test]
fn the_endless_run_keeps_its_place_after_a_win_and_between_rounds() {
    let home = Sandbox::new();
    let saved_rounds = || -> Vec<u32> {
        let games = home.saves().unfinished_games();
        games
            .iter()
            .map(|game| game.endless.unwrap().number)
            .collect()
    };
    let mut player = at_the_endless_run(home.saves(), 5);
    assert_eq!(
        (player.tap(Key::Enter).wait(9).screen(), saved_rounds()),
        ("level", vec![])
    );
    let cancelled = AtomicBool::new(false);
    let solution = solve(player.game().map(), &mut Budget::steps(1 << 28, &cancelled)).unwrap();
    player.enter(&solution.keys);
    assert_eq!(home.saves().endless_log().round_of(5).number, 2);
    player.tap(Key::Enter).wait(2);
    assert_eq!(saved_rounds(), [0; 0]);
    assert_eq!(player.view().title, "Endless 2, seed 5");
    assert_eq!(
        at_the_endless_run(home.saves(), 5)
            .tap(Key::Enter)
            .wait(1)
            .view()
            .title,
        "Endless 2, seed 5"
    );
}

#[test]
fn a_game_that_is_left_during_its_winning_step_is_won_on_coming_back() {
    let home = Sandbox::new();
    restarted(&home)
        .tap(Key::Enter)
        .type_keys("9R")
        .tap(RIGHT)
        .wait(3)
        .close()
        .unwrap();
    let mut player = restarted(&home);
    assert_eq!(
        player.tap(Key::Enter).wait(9).lines(),
        ["You win in 10 moves!"]
    );
    assert_eq!(home.bests().load(&LEVELS[0].map).unwrap(), Some(10));
    assert!(!home.path(game_file()).exists());
}
