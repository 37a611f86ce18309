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
fn our_fixtures_get_the_verdict_of_their_folder() {
    let check = |args: &[&str]| Ran::of(Command::new(SO_LONG).arg("check").args(args)).ok();
    assert!(check(&["--expect", "folder", "maps/valid", "maps/invalid"]).ends_with(" 0 not\n"));
    for name in ["map.txt", "upper.BER", "map.ber.txt"] {
        check(&[
            "--expect",
            "folder",
            &format!("maps/invalid/bad-extension/{name}"),
        ]);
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
