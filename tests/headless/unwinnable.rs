//! Maps that cannot be won, and maps on which a search cannot tell.

use serde_json::Value;

use crate::common::*;

const WIDE_PIT: &str = "11111111 1PC__0E1 11111111";
const CROWDED_CROSSING: &str = "11111 11P11 1XXX1 11C11 11E11 11111";
const FORMATS: [&str; 5] = ["human", "short", "json", "junit", "github"];

/// A square map that is won in three moves, and has a large empty room below the start.
fn hall(side: usize) -> String {
    let wall = "1".repeat(side);
    let top = format!("{:1<side$}", "1PC~E");
    let under_top = format!("{:1<side$}", "10");
    let floor = format!("1{}1 ", "0".repeat(side - 2));
    format!("{wall} {top} {under_top} {}{wall}", floor.repeat(side - 4))
}

/// A hopeless map with far too many ways to push its crates for a search to try them all: the gate
/// has one plate more than there are crates, and the player can hold none while beside it.
fn warehouse() -> String {
    let aisle = "100$00$00$00$001 1000+00+00+00+01 1000000000000001 ";
    let wall = "1111111111111111";
    format!(
        "{wall} 1PC00000+0000|E1 1000000000000111 {}{wall}",
        aisle.repeat(3)
    )
}

#[test]
fn a_hopeless_map_is_refused_in_every_format() {
    for rows in [WIDE_PIT, CROWDED_CROSSING] {
        let home = Sandbox::with_map(rows);
        for format in FORMATS {
            let ran = home.run(&format!("check --bonus a.ber --format {format}"));
            assert_eq!(ran.status, 1);
            assert!(ran.out.contains("unwinnable"), "{}", ran.out);
        }
        home.run("check --bonus a.ber --expect unwinnable").ok();
        home.run("check --bonus a.ber --expect unwinnable --time 0.000000001")
            .ok();
    }
}

#[test]
fn the_refusal_says_what_is_to_blame() {
    for (rows, blame) in [
        (WIDE_PIT, "its terrain leaves no way"),
        (CROWDED_CROSSING, "not without being caught"),
        (
            "11111111 1PC__0E1 11111111 1X000001 11111111",
            "its terrain leaves no way",
        ),
        (
            "11111 11P11 1XXX1 11C11 11E~1 11111",
            "not without being caught",
        ),
        ("111111 1PEC11 1_1_11 100011 111111", "--exit walkable"),
    ] {
        let out = Sandbox::with_map(rows).run("check --bonus a.ber").out;
        assert!(out.contains(blame), "{rows}: {out}");
    }
}

#[test]
fn the_game_refuses_a_hopeless_map_as_graders_expect() {
    let home = Sandbox::with_map(WIDE_PIT);
    for ran in [
        Ran::of(home.command(SO_LONG_BONUS).arg("a.ber")),
        home.run("a.ber --bonus"),
    ] {
        assert!(ran.err.starts_with("Error\na.ber: the map cannot be won: "));
        assert_eq!((ran.status, ran.err.lines().count()), (2, 2));
        assert_eq!(ran.out, ran.err);
    }
}

#[test]
fn the_other_commands_open_a_hopeless_map() {
    let home = Sandbox::with_map(WIDE_PIT);
    let ran = home.run("verify --bonus a.ber --keys R");
    assert!(ran.out.starts_with("unfinished: 1 move"), "{}", ran.err);
    home.run("render --bonus a.ber -o a.png").ok();
    assert_eq!(home.run("solve --bonus a.ber").status, 1);

    let id = map(WIDE_PIT).id();
    home.write(
        "a.replay",
        format!("so_long replay 1\nmap {id}\nexit solid\nbonus on\nR\nend\n"),
    );
    home.run("replay a.ber a.replay")
        .fails_with("DISPLAY is not set");
}

#[test]
fn a_hopeless_save_keeps_the_last_good_map() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    let mut player = Player::watching_and_recording("a.ber", &home);
    home.write("a.ber", text(WIDE_PIT));
    assert_eq!(player.wait(12).screen(), "faults");
    assert_eq!(player.tap(so_long::app::Key::Enter).game().map().width(), 5);
}

#[test]
fn an_undecided_map_passes_and_every_format_says_so() {
    let home = Sandbox::with_map(&warehouse());
    for format in FORMATS {
        let out = home
            .run(&format!("check --bonus a.ber --format {format}"))
            .ok();
        insta::assert_snapshot!(format!("undecided_{format}"), out);
    }
    home.run("a.ber --bonus").fails_with("DISPLAY is not set");
    let ran = home.run("check --bonus a.ber --expect unwinnable");
    assert!(ran.status == 1 && ran.out.contains("warning[undecided]"));
    let out = home.run("check --bonus a.ber --time 0.01").ok();
    assert!(
        out.contains("ran out of time, so try a longer --time"),
        "{out}"
    );
}

#[test]
fn more_time_decides_a_map_that_the_short_search_cannot() {
    let home = Sandbox::with_map(&hall(1500));
    assert!(home.run("check --bonus a.ber").ok().contains("1 undecided"));
    assert_eq!(
        home.run("check --bonus a.ber --time 600").ok(),
        "Checked 1 map: 1 valid, 0 invalid\n"
    );
}

#[test]
fn more_time_is_not_advised_for_a_map_beyond_the_solver() {
    let out = Sandbox::with_map(&hall(2100))
        .run("check --bonus a.ber")
        .ok();
    assert!(
        out.contains("at most 4194304 cells") && !out.contains("--time"),
        "{out}"
    );
}

#[test]
fn a_decided_map_has_no_mark_in_json() {
    let home = Sandbox::with_map("111111 1P_CE1 111111");
    let report: Value = home
        .run("check --bonus a.ber --format json")
        .ok()
        .parse()
        .unwrap();
    assert_eq!(report.get("undecided"), None);
}

#[test]
fn the_hint_speaks_only_of_the_terrain_that_the_map_has() {
    for (rows, hint) in [
        (WIDE_PIT, "a leap crosses one cell, left or right"),
        (
            "11111111 1P+0|CE1 11111111",
            "a plate is held only while something is on it; a gate needs every plate held",
        ),
        (
            "111111 1PC$E1 111111",
            "a crate can be pushed, but never pulled",
        ),
    ] {
        let out = Sandbox::with_map(rows).run("check --bonus a.ber").out;
        assert!(out.contains(&format!("hint: {hint}\n")), "{out}");
    }
}

#[test]
fn a_picture_of_the_faults_marks_a_hopeless_map_and_says_why() {
    for rows in [WIDE_PIT, CROWDED_CROSSING] {
        let home = Sandbox::with_map(rows);
        home.run("render --bonus a.ber -o plain.png").ok();
        let ran = home.run("render --bonus a.ber --faults -o marked.png");
        assert!(ran.status == 0 && ran.err.contains("the map cannot be won"));
        let bytes = |name| std::fs::read(home.path(name)).unwrap();
        assert_ne!(bytes("plain.png"), bytes("marked.png"));
    }
}
