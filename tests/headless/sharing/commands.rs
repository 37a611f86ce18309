use so_long::{
    draw::Theme,
    map::ExitRule,
    share::{Shared, looks_like_a_code},
};

use super::icebreaker;
use crate::common::*;

const ROWS: &str = "111111 1P0CE1 111111";

fn shared_by(home: &Sandbox, args: &str) -> Shared {
    let line = home.run(&format!("share {args}")).ok();
    assert!(line.lines().count() == 1 && looks_like_a_code(&line));
    Shared::from_text(&line).unwrap()
}

#[test]
fn the_title_theme_and_rules_come_from_the_flags_the_pack_or_the_file() {
    let home = Sandbox::with_map(ROWS);
    assert_eq!(shared_by(&home, "a.ber").title, "a");
    let pack = "version = 1\ntheme = 'tomb'\n[rules]\nexit = 'walkable'\n\
                [[level]]\nfile = 'a.ber'\ntitle = 'The Hall'\n";
    home.write("pack.toml", pack);
    let level = shared_by(&home, "a.ber");
    assert_eq!((&*level.title, level.theme), ("The Hall", Theme::Tomb));
    assert_eq!(level.map.rules().exit, ExitRule::Walkable);
    let level = shared_by(&home, "a.ber --title Mine --exit solid --no-bonus");
    assert_eq!(level.title, "Mine");
    assert_eq!(level.map.rules().exit, ExitRule::Solid);
    assert!(!level.map.rules().bonus);
    home.run(&format!("share a.ber --title {}", "a".repeat(81)))
        .fails_with("at most 80 characters");
}

#[test]
fn a_map_is_read_as_play_reads_it() {
    let home = Sandbox::with_map("1111111 1PE0C01 1111111 1G00001 1111111");
    let ran = home.run("share a.ber");
    assert!(
        ran.err
            .contains("G is a beetle, and the locked exit can be crossed")
    );
    assert!(Shared::from_text(&ran.ok()).unwrap().map.has_enemies());
    home.write("a.ber", text("1111111 1P__CE1 1111111"));
    home.run("share a.ber").fails_with("a.ber");
    home.run("share .").fails_with("this is a folder");
}

#[test]
fn a_replay_is_the_win_to_beat_unless_it_does_not_win() {
    let home = Sandbox::with_map(ROWS);
    home.run("solve a.ber -o a.replay").ok();
    assert_eq!(shared_by(&home, "a.ber a.replay").win.unwrap().moves, 3);
    let code = home.run("share a.ber").ok();
    let level = shared_by(&home, &format!("{code} a.replay"));
    assert_eq!(level.win.unwrap().moves, 3);
    home.run(&format!("share {} a.replay", icebreaker()))
        .fails_with("another map");
    home.write("b.replay", home.read("a.replay").replace("3R", "2R"));
    home.run("share a.ber b.replay")
        .fails_with("b.replay: the win to beat is no win");
}

#[test]
fn a_link_is_the_site_and_then_the_code() {
    let home = Sandbox::with_map(ROWS);
    let code = home.run("share a.ber").ok();
    for site in ["https://example.org/play/", "https://example.org/play/#old"] {
        let link = home.run(&format!("share a.ber --site {site}")).ok();
        assert_eq!(link, format!("https://example.org/play/#{code}"));
    }
    home.run("share a.ber --site example.org")
        .fails_with("give a whole address");
    home.run("share a.ber --site https://example.org/\x1b[2J")
        .fails_with("example.org");
}

#[test]
fn solve_takes_a_code_or_a_link() {
    let home = Sandbox::new();
    let code = icebreaker();
    let link = format!("https://example.org/{}#{code}", "a".repeat(300));
    for text in [code, &link] {
        let answer = home.run(&format!("solve {text} -o a.replay")).ok();
        assert!(answer.starts_with("24 moves, optimal"));
    }
    home.run(&format!("solve {}", &code[..50]))
        .fails_with("cut short, with 50 of its 127 characters");
    home.run(&format!("solve {code} --exit walkable"))
        .fails_with("brings its own rules");
}

#[test]
fn play_reads_a_code_that_the_shell_has_split_but_only_by_itself() {
    let home = Sandbox::with_map(ROWS);
    let code = icebreaker();
    // There is no display, so a code that is read gets as far as the window.
    home.run(&format!("play > {} > {}", &code[..10], &code[10..]))
        .fails_with("display");
    for other in ["a.ber", code] {
        home.run(&format!("play {code} {other}"))
            .fails_with("by itself");
    }
}

#[test]
fn a_file_goes_before_a_code_of_its_name() {
    let home = Sandbox::new();
    let name = &icebreaker()[..50];
    home.write(&format!("{name}/a.ber"), text(ROWS));
    home.run(&format!("play {name}")).fails_with("display");
}

#[test]
fn a_bare_code_is_refused_as_graders_expect() {
    let ran = Sandbox::new().run(icebreaker());
    ran.fails_with("so_long play CODE");
    assert!(ran.err.starts_with("Error\n") && ran.err.lines().count() == 2);
}

#[test]
fn a_code_is_written_to_a_new_file_with_word_of_its_flags() {
    let rows = "1111111 1PE0C01 1X00001 1111111";
    let home = Sandbox::with_map(rows);
    let code = home.run("share a.ber --bonus --exit walkable").ok();
    let command = format!("share {} -o b.ber", code.trim());
    let ran = home.run(&command);
    assert!(ran.err.contains("needs --bonus --exit walkable"));
    assert_eq!((ran.ok(), home.read("b.ber")), (String::new(), text(rows)));
    home.run(&command).fails_with("never overwrites");
}

#[test]
fn a_code_or_a_folder_in_the_place_of_a_map_is_named_with_what_to_run() {
    let home = Sandbox::with_map(ROWS);
    let code = home.run("share a.ber").ok().trim().to_owned();
    for command in ["render -o a.png", "verify --keys R"] {
        home.run(&format!("{command} {code}"))
            .fails_with("so_long share CODE -o MAP.ber");
    }
    let checked = home.run(&format!("check {code}"));
    assert_eq!(checked.status, 2);
    assert!(checked.out.contains("so_long share CODE -o MAP.ber"));

    home.write("maps/a.ber", text(ROWS));
    for command in ["", "share", "solve", "edit", "render -o a.png"] {
        home.run(&format!("{command} maps"))
            .fails_with("maps: this is a folder");
    }
}
