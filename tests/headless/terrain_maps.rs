//! Terrain in a map's text, and in the commands that read one.

use std::process::Command;

use proptest::prelude::*;
use serde_json::Value;
use so_long::map::{Code, Map, Rules, Tile};

use crate::common::*;

fn terrain() -> impl Iterator<Item = Tile> {
    Tile::all().filter(|tile| tile.is_terrain())
}

#[test]
fn every_bonus_fixture_gets_the_verdict_of_its_folder() {
    let entries = walkdir::WalkDir::new("maps/bonus").into_iter();
    let files = entries.filter(|entry| entry.as_ref().unwrap().file_type().is_file());
    let files = files.count();
    let args = ["check", "--expect", "folder", "maps/bonus"];
    assert_eq!(
        Ran::of(Command::new(SO_LONG_BONUS).args(args)).ok(),
        format!("Checked {files} maps: {files} as expected, 0 not\n")
    );
}

#[test]
fn without_bonus_rules_each_sign_is_refused_by_name() {
    for tile in terrain() {
        let (sign, name) = (tile.letter(), tile.name());
        let rows = text(&format!("111111 1P{sign}CE1 111111"));
        let refusal = Map::parse(&rows, Rules::default()).unwrap_err();
        assert_eq!(
            refusal.headline().to_string(),
            format!(
                "'{sign}' is not a map character: the {name} tile needs --bonus or so_long_bonus"
            )
        );
    }
}

#[test]
fn a_sign_on_the_border_is_one_gap_in_the_wall() {
    for tile in terrain() {
        let rows = text(&format!("11111 1PCE{} 11111", tile.letter()));
        let refusal = Map::parse(&rows, Rules::BONUS).unwrap_err();
        assert_eq!(refusal.faults().len(), 1);
        assert_eq!(refusal.headline().code(), Code::OpenWall);
    }
}

#[test]
fn each_gate_with_no_plate_is_marked() {
    let rows = format!("{0} 1PC{1}E1 {0}", "1".repeat(28), "|".repeat(23));
    let out = Sandbox::with_map(&rows)
        .run("check --bonus --format json a.ber")
        .out;
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(report["faults"][0]["code"], "no-plate");
    assert_eq!(report["faults"][0]["column"], 4);
    assert_eq!(report["faults"][19]["column"], 23);
    assert_eq!(report["omitted"]["no-plate"], 3);
}

#[test]
fn enemy_letters_go_before_the_signs_in_flags_and_in_replays() {
    let spelt = |letter| text(&format!("111111 1PCE11 111111 1{letter}0001 111111"));
    for tile in terrain() {
        let sign = tile.letter();
        let home = Sandbox::new();
        home.write("sign.ber", spelt(sign))
            .write("x.ber", spelt('X'));
        home.run(&format!(
            "solve sign.ber --enemy-letters {sign} -o sign.replay"
        ))
        .ok();
        home.run("verify sign.ber sign.replay").ok();
        home.run("verify x.ber sign.replay").ok();

        home.run("solve x.ber --bonus -o x.replay").ok();
        home.run("verify sign.ber x.replay")
            .fails_with(&format!("with --enemy-letters {sign}\n"));
    }
}

#[test]
fn help_and_the_man_page_name_every_tile() {
    for command in ["--help", "man"] {
        let page = Sandbox::new().run(command).ok();
        for tile in Tile::all() {
            let entry = format!("{} {}", tile.letter(), tile.name());
            assert!(page.contains(&entry), "{command}: {entry}");
        }
    }
}

#[test]
fn force_spares_a_draft_of_terrain_but_not_a_ruled_note() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    home.write("draft", "P~~~__%%\n$+|~~~CE\n");
    home.run("solve a.ber -o draft --force").fails_with("map");
    home.write("note", "+______+\n| todo |\n+______+\n");
    home.run("solve a.ber -o note --force").ok();
}

#[test]
fn a_trace_follows_a_leap_and_a_slide_that_take_no_keys() {
    let home = Sandbox::with_map("111111111 1P_0~~CE1 111111111");
    let mut command = home.command(SO_LONG_BONUS);
    command.args([
        "verify", "a.ber", "--keys", "J R R R", "--trace", "--format", "json",
    ]);
    let out = Ran::of(&mut command).ok();
    let mut lines: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    let outcome = lines.pop().unwrap();
    assert_eq!(outcome["moves"], 6);
    assert_eq!(outcome["ticks"], lines.len());
    let mut columns = Vec::new();
    for line in &lines {
        let column = line["cell"][0].as_u64().unwrap();
        let is_over_pit = column == 2;
        assert!(!is_over_pit || line["height"] != 0, "{line}");
        columns.push(column);
    }
    columns.dedup();
    assert_eq!(columns, [1, 2, 3, 4, 5, 6, 7]);
}

proptest! {
    #![proptest_config(crate::cases(300))]

    #[test]
    fn terrain_reads_back_as_it_was_written(seed: u64, width in 8..80usize, signs in "[_%~$+|]{0,12}") {
        let things = format!("PEC{signs}");
        let rows = scatter(width, 6, &things, &mut Dice::new(seed), |_, _, _| false);
        let parsed = Map::parse(&rows, Rules::BONUS);
        let grid = parsed.as_ref().map_or_else(|refusal| refusal.grid().unwrap(), Map::grid);
        prop_assert_eq!(grid.to_text(), rows);
        prop_assert_eq!(grid.has_terrain(), !signs.is_empty());
    }
}
