use std::{os::unix::fs::symlink, process::Command};

use serde_json::Value;

use crate::common::*;

const VALID: &str = "11111 1PCE1 11111";

fn samples() -> Sandbox {
    let sandbox = Sandbox::new();
    let wide = format!("{0}\n1PCE{1}?{1}1\n{0}\n", "1".repeat(206), "0".repeat(100));
    sandbox
        .write("maps/good.ber", text(VALID))
        .write("maps/wide.ber", wide)
        .write("maps/notes.txt", "not a map");
    sandbox.write("maps/deep/many.ber", text("1100111 1Pc0P01 10001 1111111"));
    sandbox.write(
        "maps/gaps.ber",
        format!(
            "1{0}1\n1PCE{1}1\n{2}\n",
            "0".repeat(23),
            "0".repeat(20),
            "1".repeat(25)
        ),
    );
    sandbox
}

#[test]
fn each_format_looks_as_it_should() {
    for format in ["human", "short", "json", "junit", "github"] {
        let ran = samples().run(&format!("check maps --format {format}"));
        assert_eq!(ran.status, 1);
        insta::assert_snapshot!(format, ran.out);
    }
}

#[test]
fn every_one_of_our_fixtures_runs_and_gets_the_verdict_of_its_folder() {
    let folders = ["maps/valid", "maps/invalid"];
    let entries = folders
        .iter()
        .flat_map(walkdir::WalkDir::new)
        .map(Result::unwrap);
    let files = entries.filter(|entry| !entry.file_type().is_dir()).count();
    let ran = Ran::of(
        Command::new(SO_LONG)
            .args(["check", "--expect", "folder"])
            .args(folders),
    );
    assert_eq!(
        ran.ok(),
        format!("Checked {files} maps: {files} as expected, 0 not\n")
    );
}

#[test]
fn a_folder_that_two_links_lead_to_is_checked_under_both_names() {
    let sandbox = Sandbox::new();
    sandbox.write("pool/bad.ber", "1").write("fx/readme", "");
    for name in ["fx/invalid", "fx/valid"] {
        symlink("../pool", sandbox.path(name)).unwrap();
    }
    let ran = sandbox.run("check --expect folder fx --format short");
    assert!(
        ran.status == 1 && ran.out.starts_with("fx/valid/bad.ber:1:1: unexpected"),
        "{}",
        ran.out
    );
}

#[test]
fn links_that_multiply_are_refused_and_not_followed_for_ever() {
    let sandbox = Sandbox::new();
    for depth in 0..30 {
        sandbox.write(&format!("{depth}/readme"), "");
        for name in ["a", "b"] {
            symlink(
                format!("../{}", depth + 1),
                sandbox.path(format!("{depth}/{name}")),
            )
            .unwrap();
        }
    }
    let ran = sandbox
        .write("30/a.ber", text(VALID))
        .run("check 0 --format short");
    assert!(
        ran.status == 2 && ran.out.contains("over 100 times"),
        "{}",
        ran.out
    );
}

#[test]
fn nothing_that_may_be_a_map_is_passed_over_in_silence() {
    let sandbox = Sandbox::new();
    for name in [
        "good.ber",
        "BAD.BER",
        "mixed.Ber",
        "folder.ber/readme",
        "pack.ber/inner.ber",
    ] {
        sandbox.write(&format!("m/{name}"), text(VALID));
    }
    sandbox
        .write("m/.git/refs/heads/branch.ber", "0123")
        .write("m/good.ber~", "");
    symlink("gone", sandbox.path("m/more")).unwrap();
    let ran = sandbox.run("check m --format short");
    let starts: Vec<&str> = ran
        .out
        .lines()
        .map(|line| line.split(": ").next().unwrap())
        .collect();
    assert_eq!(
        starts,
        ["m/BAD.BER:1:1", "m/folder.ber:1:1", "m/mixed.Ber:1:1"]
    );
    assert_eq!(ran.out.matches(": bad-extension: ").count(), 2);
    assert_eq!(
        (ran.status, ran.err.as_str()),
        (1, "so_long: m/more: skipped: this link leads nowhere\n")
    );
}

#[test]
fn the_nearest_folder_with_a_known_name_sets_the_expectation() {
    let sandbox = Sandbox::new();
    sandbox
        .write("invalid/mine/deep/a.ber", "1")
        .write("invalid/valid/mine/b.ber", text(VALID));
    sandbox
        .write("invalid/empty/folder/c.ber", "")
        .write("invalid/valid/notes.txt", "");
    assert!(
        sandbox
            .run("check --expect folder .")
            .ok()
            .contains("3 as expected")
    );
    for (folder, path) in [
        ("invalid/mine/deep", "a.ber"),
        ("invalid/valid", "../mine"),
        ("", "invalid/valid/../mine"),
    ] {
        let mut command = sandbox.command(SO_LONG);
        command
            .current_dir(sandbox.path(folder))
            .args(["check", "--expect", "folder", path]);
        Ran::of(&mut command).ok();
    }
}

#[test]
fn expectations_decide_the_status() {
    let sandbox = samples();
    for (args, status) in [
        ("maps/good.ber", 0),
        ("maps/good.ber --expect invalid", 1),
        ("maps/gaps.ber maps/wide.ber --expect invalid", 0),
        ("maps/gaps.ber --expect open-wall", 0),
        ("maps/deep --expect open-wall", 1),
        ("maps/notes.txt --expect bad-extension", 0),
        ("maps/good.ber --expect folder", 2),
        ("missing.ber --expect unreadable", 2),
        ("maps --expect sideways", 2),
    ] {
        assert_eq!(
            sandbox.run(&format!("check {args}")).status,
            status,
            "{args}"
        );
    }
}

#[test]
fn a_useless_path_gives_status_2_and_the_others_are_still_checked() {
    let sandbox = Sandbox::with_map(VALID);
    sandbox.write("bare/readme", "");
    let ran = sandbox.run("check missing bare a.ber --format json");
    assert_eq!(
        (
            ran.status,
            ran.out
                .lines()
                .map(|line| line.contains("\"valid\":true"))
                .collect()
        ),
        (2, vec![false, false, true])
    );
}

#[test]
fn a_dash_is_standard_input() {
    let sandbox = Sandbox::with_map(VALID);
    let input = std::fs::File::open(sandbox.path("a.ber")).unwrap();
    assert!(
        Ran::of(sandbox.command(SO_LONG).args(["check", "-"]).stdin(input))
            .ok()
            .contains("1 valid")
    );
}

/// Checks `rows` through standard input, under a name.
fn check_as(sandbox: &Sandbox, name: &str, rows: &str, flags: &[&str]) -> Ran {
    sandbox.write("buffer", text(rows));
    let input = std::fs::File::open(sandbox.path("buffer")).unwrap();
    let args = ["check", "-", "--format", "short", "--stdin-filename", name];
    Ran::of(sandbox.command(SO_LONG).args(args).args(flags).stdin(input))
}

#[test]
fn named_input_is_reported_under_its_name_and_the_file_is_not_read() {
    let sandbox = Sandbox::with_map(VALID);
    for name in ["a.ber", "not/yet saved.ber"] {
        let ran = check_as(&sandbox, name, "11111 1PCE0 11111", &[]);
        let line = format!("{name}:2:5: open-wall: the right wall has a gap\n");
        assert_eq!((ran.status, ran.out), (1, line));
    }
}

#[test]
fn named_input_needs_the_extension_and_meets_its_folders_expectation() {
    let sandbox = Sandbox::new();
    let ran = check_as(&sandbox, "a.txt", VALID, &[]);
    assert!(ran.status == 1 && ran.out.starts_with("a.txt:1:1: bad-extension"));
    let flags = ["--expect", "folder"];
    check_as(&sandbox, "open-wall/a.ber", "11111 1PCE0 11111", &flags).ok();
    assert_eq!(
        check_as(&sandbox, "open-wall/a.ber", VALID, &flags).status,
        1
    );
}

#[test]
fn named_input_follows_the_rules_of_its_pack() {
    let icy = "111111 1P~CE1 111111";
    let sandbox = Sandbox::new();
    sandbox
        .write("ice/pack.toml", "[rules]\nbonus = true\n")
        .write("broken/pack.toml", "bonus = 3\n");
    check_as(&sandbox, "ice/new.ber", icy, &[]).ok();
    assert_eq!(check_as(&sandbox, "new.ber", icy, &[]).status, 1);
    assert_eq!(
        check_as(&sandbox, "ice/new.ber", icy, &["--no-bonus"]).status,
        1
    );
    let ran = check_as(&sandbox, "broken/new.ber", icy, &[]);
    assert!(ran.status == 2 && ran.out.starts_with("broken/pack.toml:1:"));
}

#[test]
fn a_name_for_standard_input_needs_the_dash() {
    Sandbox::with_map(VALID)
        .run("check a.ber --stdin-filename b.ber")
        .fails_with("give - as a path");
}

#[test]
fn a_large_folder_comes_in_sorted_order_and_a_link_loop_does_no_harm() {
    let sandbox = Sandbox::new();
    let names: Vec<String> = (0..1200)
        .map(|number| format!("m/{:02}/{number:04}.ber", number / 100))
        .collect();
    names
        .iter()
        .rev()
        .for_each(|name| _ = sandbox.write(name, ""));
    symlink("..", sandbox.path("m/03/loop")).unwrap();
    let ran = sandbox.run("check m --format short");
    assert_eq!(
        ran.out
            .lines()
            .map(|line| line.split(':').next().unwrap())
            .collect::<Vec<_>>(),
        names
    );
    assert_eq!(ran.status, 1);
}

#[test]
fn names_and_characters_stay_text_in_every_format() {
    const NAME: &str = "m/\"q'<a&b>]]>,%0A\n::error::forged\r\x1b[2J\u{9b}\u{ffff}##[error].ber";
    let sandbox = Sandbox::new();
    sandbox.write(NAME, "1<\"&\x1b\u{9b}\u{ffff}\u{202e}1\n");
    let report = |format| {
        let out = sandbox.run(&format!("check m --format {format}")).out;
        assert!(
            !out.chars()
                .any(|letter| letter.is_control() && letter != '\n'),
            "{format}: {out:?}"
        );
        assert!(
            !out.lines()
                .any(|line| line.trim_start().starts_with("::error::")),
            "{format}"
        );
        out
    };
    report("human");
    assert_eq!(
        serde_json::from_str::<Value>(&report("json")).unwrap()["path"],
        NAME
    );
    let xml = report("junit");
    assert_eq!(
        roxmltree::Document::parse(&xml)
            .unwrap()
            .descendants()
            .filter(|node| node.has_tag_name("failure"))
            .count(),
        1
    );
    let github = report("github");
    assert_eq!(github.lines().count(), report("short").lines().count());
    for line in github.lines() {
        let properties = line
            .strip_prefix("::error ")
            .unwrap()
            .split("::")
            .next()
            .unwrap();
        assert!(
            properties
                .split(',')
                .all(|pair| ["file", "line", "col", "title"]
                    .contains(&pair.split('=').next().unwrap())),
            "{line}"
        );
        assert!(properties.contains("%250A"));
    }
}

#[test]
fn a_folder_of_fixtures_that_is_a_broken_link_passes_no_expectation() {
    let sandbox = Sandbox::new();
    sandbox.write("fx/valid/a.ber", text(VALID));
    symlink("gone", sandbox.path("fx/invalid")).unwrap();
    for args in [
        "check --expect folder fx",
        "check --expect invalid fx/invalid",
    ] {
        assert_eq!(sandbox.run(args).status, 2, "{args}");
    }
}

#[test]
fn a_replay_that_is_named_with_its_map_is_passed_over_unless_it_may_be_a_fixture() {
    let home = Sandbox::with_map("11111 1PCE1 11111");
    home.write("pack.toml", "")
        .run("solve a.ber -o a.replay")
        .ok();
    for flags in ["", "--expect valid"] {
        let report = home.run(&format!("check {flags} a.ber a.replay pack.toml"));
        assert!(report.ok().contains("Checked 1 map:"));
    }
    let is_refused = |args: &str| {
        let report = home.run(&format!("check --format json {args}"));
        report.out.contains("bad-extension\",\"line")
    };
    assert!(is_refused("a.replay"));
    assert!(is_refused("--expect invalid a.ber a.replay"));
    home.write("a.replay", home.read("a.ber"));
    assert!(is_refused("a.ber a.replay"));
}
