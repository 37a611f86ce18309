//! The daily puzzle and the endless run, played from the menu, and what they keep.

use std::{fs, sync::atomic::AtomicBool};

use chrono::NaiveDate;
use so_long::{
    app::{DailyResult, EndlessRound, EndlessStanding, Key, Reply},
    host::load_puzzles,
    map::RuleOptions,
    solve::par,
    store::{Saves, Shelf},
};

use crate::common::*;

const SAVES: &str = ".local/share/so_long";
/// This Monday's puzzle has a par of 19.
const MONDAY: &str = "2027-01-04";
const RESULT: DailyResult = DailyResult { moves: 30, par: 19 };

fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

fn round(seed: u64, number: u32) -> EndlessRound {
    EndlessRound { seed, number }
}

fn in_daily(home: &Sandbox, today: &str) -> Player {
    let mut player = Player::built_in(home.saves(), 5);
    player.app.set_today(date(today));
    player
        .tap(Key::End)
        .tap(LEFT)
        .tap(LEFT)
        .tap(Key::Enter)
        .wait(2);
    player
}

fn in_endless(home: &Sandbox, seed: u64) -> Player {
    let mut player = Player::built_in(home.saves(), seed);
    player.tap(Key::End).tap(LEFT).tap(Key::Enter).wait(2);
    player
}

fn win(player: &mut Player) -> &mut Player {
    let best = par(player.game().map(), &AtomicBool::new(false)).unwrap();
    player.enter(&best.keys)
}

#[test]
fn a_win_after_midnight_counts_for_its_own_day_and_gives_a_line_to_share() {
    let home = Sandbox::new();
    let mut player = in_daily(&home, MONDAY);
    assert_eq!(player.view().title, "Daily 2027-01-04, gentle");
    assert_eq!(player.tap(Key::Char('c')).wait(1).clipboard, None);
    // Another game wins the day before, while this one is open.
    home.saves().save_day(date("2027-01-03"), RESULT).unwrap();
    player.app.set_today(date("2027-01-05"));

    let line = "so_long daily 2027-01-04: 19 moves, par 19, gold, streak 2";
    assert!(
        win(&mut player)
            .lines()
            .ends_with(&["You win in 19 moves!", line])
    );
    player.tap(Key::Char('c')).wait(1);
    assert_eq!(player.clipboard.as_deref(), Some(line));
    assert_eq!(home.saves().unfinished_games(), []);

    player.tap(Key::Escape).tap(Key::Enter).wait(1);
    assert_eq!(player.view().title, "Daily 2027-01-05, easy");
}

#[test]
fn the_par_route_that_is_asked_for_too_early_is_shown_when_it_is_found() {
    let home = Sandbox::new();
    let mut player = Player::built_in(home.saves(), 5);
    player.app.set_today(date(MONDAY));
    player
        .tap(Key::End)
        .tap(LEFT)
        .tap(LEFT)
        .tap(Key::Enter)
        .wait(1);
    player.solver_is_stalled = true;
    assert_eq!(win(&mut player).tap(Key::Char('v')).screen(), "level");
    let (ticket, question) = player.questions.remove(0);
    let answer = question.answer(&AtomicBool::new(false));
    player.app.receive(Reply::Solved(ticket, answer));
    assert_eq!(player.screen(), "replay");
}

#[test]
fn a_daily_puzzle_that_is_left_goes_on_where_it_was() {
    let home = Sandbox::new();
    in_daily(&home, MONDAY).type_keys("L").close().unwrap();
    assert_eq!(in_daily(&home, MONDAY).game().moves(), 4);
}

#[test]
fn a_past_days_puzzle_that_was_left_goes_on_from_a_file() {
    let home = Sandbox::new();
    in_daily(&home, MONDAY).type_keys("L").close().unwrap();
    win(&mut in_daily(&home, "2027-01-05")).close().unwrap();

    home.run(&format!("generate --style puzzle --date {MONDAY} -o a.ber"))
        .ok();
    let shelf = Shelf::of_paths(&[home.path("a.ber")], RuleOptions::default()).unwrap();
    let mut player = Player::menu_of(shelf, home.saves(), 0);
    assert_eq!(player.wait(2).game().moves(), 4);
}

#[test]
fn a_past_days_puzzle_that_was_left_is_finished_from_the_menu_but_adds_no_day() {
    let home = Sandbox::new();
    in_daily(&home, MONDAY).type_keys("L").close().unwrap();
    let mut player = Player::built_in(home.saves(), 5);
    player.app.set_today(date(MONDAY));
    assert_eq!(player.tap(Key::Char('y')).wait(2).screen(), "home");

    player.app.set_today(date("2027-01-06"));
    assert_eq!(player.tap(Key::Char('y')).wait(2).game().moves(), 4);
    assert_eq!(player.view().title, "Daily 2027-01-04, gentle");
    assert!(player.view().notice.as_ref().unwrap().contains("streak"));
    let text = win(player.tap(Key::Char('r'))).panel_text();
    assert!(text.starts_with("You win gold!"), "{text}");
    assert!(home.saves().daily_log().days.is_empty());
    player.tap(Key::Escape).tap(Key::Char('y')).wait(2);
    assert_eq!(player.screen(), "home");
}

#[test]
fn a_skipped_day_ends_a_streak_and_a_wrong_clock_destroys_none() {
    let saves_home = Sandbox::new();
    let saves = saves_home.saves();
    let streak_on = |today| saves.daily_log().streak(date(today));
    for day in ["2026-12-30", "2026-12-31", "2027-01-01", "2027-01-03"] {
        saves.save_day(date(day), RESULT).unwrap();
    }
    let days = ["2027-01-01", "2027-01-02", "2027-01-03", "2027-01-05"];
    assert_eq!(days.map(streak_on), [3, 3, 1, 0]);
    for day in ["1970-01-01", "2027-01-02"] {
        saves.save_day(date(day), RESULT).unwrap();
    }
    assert_eq!(days.map(streak_on), [3, 4, 5, 0]);
}

#[test]
fn games_that_save_at_once_keep_the_best_day_and_the_deepest_round() {
    let home = Sandbox::new();
    home.saves().save_round(round(5, 1)).unwrap();
    std::thread::scope(|scope| {
        for number in 20..28 {
            let saves = home.saves();
            scope.spawn(move || {
                let result = DailyResult {
                    moves: number,
                    par: 19,
                };
                saves.save_day(date(MONDAY), result).unwrap();
                saves.save_round(round(5, number)).unwrap();
            });
        }
    });
    assert_eq!(home.saves().daily_log().days[&date(MONDAY)].moves, 20);
    assert_eq!(home.saves().endless_log().runs, [round(5, 27)]);
}

#[test]
fn a_damaged_day_or_run_is_kept_aside_and_a_later_one_is_left_alone() {
    for name in ["daily/2027-01-04.json", "endless/5.json"] {
        let file = format!("{SAVES}/{name}");
        let save = |saves: Saves| match name {
            "endless/5.json" => saves.save_round(round(5, 2)),
            _ => saves.save_day(date(MONDAY), RESULT),
        };
        let misnamed = r#"{"version":1,"date":"2020-01-01","moves":1,"par":1,"seed":6,"round":9}"#;
        for bad in ["", r#"{"version": 1}"#, misnamed] {
            let home = Sandbox::new();
            assert!(save(home.write(&file, bad).saves()).unwrap().is_some());
            assert_eq!(home.read(&file.replace(".json", ".1.json")), bad);
            let saves = home.saves();
            assert_eq!(
                saves.daily_log().days.len() + saves.endless_log().runs.len(),
                1
            );
        }
        let home = Sandbox::new();
        let later = r#"{"version": 2}"#;
        assert!(save(home.write(&file, later).saves()).is_err());
        assert_eq!(home.read(&file), later);
    }
}

#[test]
fn the_endless_run_stands_past_a_won_round_and_each_seed_keeps_its_own_depth() {
    let home = Sandbox::new();
    home.saves().save_round(round(9, 7)).unwrap();
    win(&mut in_endless(&home, 5)).close().unwrap();
    assert_eq!(in_endless(&home, 5).view().title, "Endless 2, seed 5");
    let standing = |seed| load_puzzles(&home.saves(), Some(seed), 0).endless_standing();
    assert_eq!(
        standing(5),
        EndlessStanding {
            deepest_won: 6,
            round_under_way: Some(2)
        }
    );
    assert_eq!(standing(9).round_under_way, Some(7));
    assert_eq!(standing(1).round_under_way, None);
}

#[test]
fn a_round_that_was_saved_on_a_maze_is_finished_there_and_puzzles_follow() {
    let name = "unfinished/6232430fe14aaeef-solid.json";
    let home = Sandbox::new();
    let sample = fs::read(format!("tests/samples/saves-v1/{name}")).unwrap();
    home.write(&format!("{SAVES}/{name}"), sample);
    assert_eq!(load_puzzles(&home.saves(), None, 0).round(), round(7, 2));

    let mut player = in_endless(&home, 7);
    assert_eq!(player.game().map().id().to_string(), "6232430fe14aaeef");
    assert_eq!(player.game().moves(), 2);
    assert_eq!(player.tap(Key::Char('u')).game().moves(), 1);
    win(player.tap(Key::Char('r'))).tap(Key::Enter).wait(1);
    assert_eq!(player.view().title, "Endless 3, seed 7");
    assert!(player.game().map().has_terrain());
    assert_eq!(load_puzzles(&home.saves(), None, 0).round(), round(7, 3));
}

#[test]
fn format_1_of_days_and_runs_stays_readable() {
    let mut book = load_puzzles(
        &Saves::in_folder("tests/samples/puzzles-v1".into()),
        None,
        0,
    );
    book.today = date("2027-01-02");
    let daily = book.daily_standing();
    assert_eq!(daily.result, Some(DailyResult { moves: 45, par: 45 }));
    assert_eq!(daily.streak, 1);
    assert_eq!(book.round(), round(7, 2));
    book.today = date("2027-01-05");
    assert_eq!(book.day_to_finish(), Some(date(MONDAY)));
}

#[test]
fn a_par_route_that_was_asked_for_before_a_retry_does_not_interrupt_the_next_win() {
    let home = Sandbox::new();
    let mut player = Player::built_in(home.saves(), 5);
    player.app.set_today(date(MONDAY));
    player.tap(Key::End).tap(LEFT).tap(LEFT).tap(Key::Enter);
    player.wait(1).solver_is_stalled = true;
    win(&mut player).tap(Key::Char('v')).tap(Key::Char('r'));
    let (ticket, question) = player.wait(1).questions.remove(0);
    let answer = question.answer(&AtomicBool::new(false));
    player.app.receive(Reply::Solved(ticket, answer));
    assert_eq!(win(&mut player).screen(), "level");
}
