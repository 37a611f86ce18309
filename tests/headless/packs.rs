//! `pack.toml`, and what each command takes from it.

use std::fs;

use so_long::{
    draw::Theme,
    map::{ExitRule, RuleOptions},
    store::{ListedLevel, Manifest, Shelf},
};

use crate::common::*;

const SAMPLE: &str = "tests/samples/pack-v1/pack.toml";
/// This map needs an enemy letter, and a locked exit that can be crossed.
const NEEDY: &str = "111111 1P0EC1 111111 1N0001 111111";
const ITS_RULES: &str = "[rules]\nexit = 'walkable'\nenemy-letters = 'N'\n";

fn parse(bytes: impl AsRef<[u8]>) -> Result<Manifest, String> {
    Manifest::parse(bytes.as_ref(), &|name| name != "gone.ber").map_err(|error| error.to_string())
}

#[test]
fn the_sample_of_format_1_is_read() {
    let expected = Manifest {
        name: Some("Café Corner".into()),
        author: Some("A. N. Author".into()),
        theme: Some(Theme::Tomb),
        rules: RuleOptions {
            bonus: Some(true),
            exit: Some(ExitRule::Walkable),
            enemy_letters: "N".parse().ok(),
            veto: None,
        },
        textures: Vec::new(),
        levels: vec![ListedLevel {
            file: "past-the-exit.ber".into(),
            title: Some("Past the Exit".into()),
            tip: Some("The locked exit can be crossed. {undo} takes a step back.".into()),
            idea: Some("Go past the exit, and come back.".into()),
            theme: Some(Theme::Frost),
        }],
    };
    assert_eq!(parse(fs::read(SAMPLE).unwrap()), Ok(expected));

    let shelf = Shelf::of_paths(&[SAMPLE.into()], RuleOptions::default()).unwrap();
    let levels = shelf.packs[0].levels.iter();
    let levels: Vec<_> = levels.map(|level| (&*level.title, level.theme)).collect();
    assert_eq!(
        levels,
        [
            ("Past the Exit", Theme::Frost),
            ("map-2", Theme::Tomb),
            ("map-10", Theme::Tomb)
        ]
    );
}

#[test]
fn it_reads_the_same_however_it_was_saved() {
    for text in [fs::read_to_string(SAMPLE).unwrap(), "\nname = 'é' x".into()] {
        let with_mark = format!("\u{feff}{text}");
        let savings = [
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.trim_end().into(),
            with_mark
                .encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect(),
            with_mark
                .encode_utf16()
                .flat_map(u16::to_be_bytes)
                .collect(),
            with_mark.into_bytes(),
        ];
        for bytes in savings {
            assert_eq!(parse(bytes), parse(&text));
        }
    }
    let latin_1 = parse(b"name = 'Caf\xe9'").unwrap_err();
    assert!(latin_1.starts_with("1:12: this byte is not UTF-8"));
}

#[test]
fn it_reads_the_same_after_a_word_processor_or_a_chat() {
    let sample = fs::read_to_string(SAMPLE).unwrap();
    let curly = sample.replace(" \"", " “").replace('"', "”");
    for typed in [
        sample.replace(" = ", "\u{a0}=\u{200b}"),
        sample.replace("\"\n", "”\n"),
        format!("```toml\n{curly}```\n"),
        curly,
    ] {
        assert_ne!(typed, sample);
        assert_eq!(parse(&typed), parse(&sample), "{typed}");
    }
    for (typed, meant) in [
        ("name = “Bob’s”", "name = 'Bob’s'"),
        ("name = ‘Bob’s’", "name = 'Bob’s'"),
        ("name = „Höhle“ # “note”", "name = 'Höhle'"),
        ("name = “The “Pit”, again”", "name = 'The “Pit”, again'"),
        ("name = '“A”'\nauthor = “B”", "name = '“A”'\nauthor = 'B'"),
        (
            "textures.coin = [“a.png”,\n“b.png”]",
            "textures.coin = ['a.png',\n'b.png']",
        ),
    ] {
        assert_eq!(parse(typed), Ok(parse(meant).unwrap()), "{typed}");
    }
    assert!(parse("name = “é” x").unwrap_err().starts_with("1:12"));
}

#[test]
fn each_mistake_is_reported_with_its_place() {
    let long = format!("name = '{}'", "a".repeat(401));
    let deep = format!("name = {}", "[".repeat(100_000));
    let mistakes = [
        ("\nname = 'é' x", "2:12", "not valid TOML"),
        ("name = 'a'\nname = 'b'", "2:1", "duplicate key"),
        (&deep, "1:", "not valid TOML"),
        ("nmae = 'a'", "1:1", "did you mean \"name\"?"),
        ("[[levels]]", "1:3", "did you mean \"level\"?"),
        ("colour = 1", "1:1", "use one of version, name,"),
        ("[rules]\n enemy_letters = 'N'", "2:2", "\"enemy-letters\"?"),
        ("bonus = true", "1:1", "bonus belongs under a line [rules]"),
        (
            "[[level]]\nexit = 'solid'",
            "2:1",
            "belongs under a line [rules]",
        ),
        ("tip = 'a'", "1:1", "tip belongs under a line [[level]]"),
        (
            "[rules]\nfile = 'a.ber'",
            "2:1",
            "belongs under a line [[level]]",
        ),
        ("[rules]\ntheme = 'tomb'", "2:1", "belongs at the top"),
        ("name = 3", "1:8", "name must be text in quotes"),
        ("name = ' '", "1:8", "is blank"),
        (&long, "1:8", "limit of 400"),
        (
            "name = \"\\u001b[2J\"",
            "1:8",
            "control character '\\u{1b}'",
        ),
        ("rules = 1", "1:9", "under a line [rules]"),
        ("[level]\nfile = 'a.ber'", "1:1", "under a line [[level]]"),
        ("rules.bonus = 'true'", "1:15", "true or false"),
        ("rules.exit = 'open'", "1:14", "use one of solid, walkable"),
        ("rules.enemy-letters = 'P'", "1:23", "cannot be an enemy"),
        (
            "[rules]\nenemy-letters='N'\nbonus=false",
            "2:15",
            "need bonus",
        ),
        ("theme = 'Harbor'", "1:9", "did you mean \"harbour\"?"),
        ("[[level]]\ntip = 'Go {jmup}'", "2:11", "\"{jump}\"?"),
        ("\n[[level]]\ntitle = 'a'", "2:1", "names no map"),
        ("[[level]]\nfile = 'gone.ber'", "2:8", "has no file"),
        ("[[level]]\nfile = 'a.txt'", "2:8", "must end in .ber"),
        ("[[level]]\nfile = '../a.ber'", "2:8", "its own folder"),
        ("[[level]]\nfile = '/a.ber'", "2:8", "its own folder"),
        ("[[level]]\nfile = '..\\a.ber'", "2:8", "its own folder"),
        (
            "level = [{file='a.ber'},\n{file='./a.ber'}]",
            "2:7",
            "at line 1",
        ),
        ("version = 0", "1:11", "a whole number"),
        ("new = 1\nversion = 3", "2:11", "upgrade it"),
    ];
    for (text, place, words) in mistakes {
        let error = parse(text).unwrap_err();
        assert!(error.starts_with(place) && error.contains(words), "{error}");
    }
}

#[test]
fn commands_take_rules_from_the_pack_and_flags_go_before_it() {
    let home = Sandbox::with_map(NEEDY);
    home.write("pack.toml", ITS_RULES);
    for command in [
        "check a.ber",
        "check .",
        "check pack.toml",
        "solve a.ber -o a.replay",
        "verify a.ber --keys 3RL",
        "render a.ber -o a.png",
    ] {
        home.run(command).ok();
    }
    assert!(home.run("check . --exit solid").out.contains("coin-behind"));
    assert!(home.run("check . --no-bonus").out.contains("bad-character"));
    assert!(
        home.run("check . --enemy-letters=")
            .out
            .contains("bad-character")
    );
    home.run("a.ber").fails_with("'N' is not a map character");

    home.write("pack.toml", "this is broken");
    home.run("verify a.ber a.replay").ok();
    home.run("verify a.ber a.replay --no-bonus")
        .fails_with("leave out --no-bonus");
    for command in [
        "solve a.ber",
        "verify a.ber --keys R",
        "play .",
        "play a.ber",
    ] {
        home.run(command)
            .fails_with("pack.toml:1:6: this is not valid TOML");
    }
}

#[test]
fn a_pack_does_not_reach_into_its_subfolders() {
    let home = Sandbox::with_map(NEEDY);
    home.write("pack.toml", ITS_RULES)
        .write("sub/b.ber", text(NEEDY));
    assert!(home.run("check .").out.contains("1 valid, 1 invalid"));
}

#[test]
fn check_reports_a_broken_pack_once_in_every_format() {
    let home = Sandbox::new();
    home.write("p/a.ber", text(NEEDY))
        .write("p/b.ber", text(NEEDY));
    home.write("p/pack.toml", "\n  nmae = 'a'");
    home.write("q/c.ber", text("11111 1PCE1 11111"));
    for (format, once) in [
        (
            "human",
            "p/pack.toml:2:3\n  |\n1 |\n2 |   nmae = 'a'\n  |   ^",
        ),
        (
            "human",
            "Checked 1 map: 1 valid, 0 invalid, and 1 broken pack.toml",
        ),
        ("short", "p/pack.toml:2:3: bad-pack: "),
        ("json", r#""code":"bad-pack","line":2,"column":3"#),
        ("junit", r#"type="bad-pack""#),
        ("github", "::error file=p/pack.toml,line=2,col=3"),
    ] {
        let ran = home.run(&format!("check p ./p/a.ber q --format {format}"));
        assert_eq!(
            (ran.status, ran.out.matches(once).count()),
            (2, 1),
            "{}",
            ran.out
        );
        assert!(!ran.out.contains("bad-character"), "{}", ran.out);
    }
}

#[test]
fn a_missing_map_stops_only_what_needs_the_whole_pack() {
    let home = Sandbox::with_map(NEEDY);
    home.write("pack.toml", format!("{ITS_RULES}[[level]]\nfile = 'b.ber'"));
    home.run("solve a.ber").ok();
    home.run("check a.ber").ok();
    home.run("play a.ber").fails_with("DISPLAY is not set");
    home.run("play a.ber pack.toml").fails_with("has no file");
    home.run("play .")
        .fails_with("pack.toml:5:8: the pack's folder has no file");
    assert!(
        home.run("check .")
            .out
            .contains("1 valid, 0 invalid, and 1 broken")
    );
}

#[test]
fn a_pack_file_that_is_too_large_or_no_file_is_refused() {
    let home = Sandbox::with_map(NEEDY);
    home.write("pack.toml", "#".repeat((1 << 20) + 1));
    home.run("solve a.ber")
        .fails_with("over the limit of 1 MiB");
    fs::remove_file(home.path("pack.toml")).unwrap();
    fs::create_dir(home.path("pack.toml")).unwrap();
    home.run("solve a.ber").fails_with("it is a folder");
    assert!(home.run("check a.ber").out.contains("it is a folder"));
}

#[test]
fn no_output_is_ever_written_to_a_pack_file() {
    let home = Sandbox::with_map(NEEDY);
    home.write("pack.toml", ITS_RULES).write("other/note", "");
    for command in [
        "solve a.ber -o pack.toml --force",
        "solve a.ber -o other/pack.toml",
        "generate -o pack.toml --force",
        "generate -o other/PACK.TOML",
    ] {
        home.run(command).fails_with("describes a pack");
    }
    assert_eq!(home.read("pack.toml"), ITS_RULES);
}

#[test]
fn the_built_in_packs_and_the_sample_pass_with_no_flag() {
    let mut command = std::process::Command::new(SO_LONG);
    Ran::of(command.args(["check", "maps/worlds", "maps/levels", SAMPLE])).ok();
}

#[test]
fn a_pack_file_among_the_arguments_doubles_no_map() {
    let home = Sandbox::with_map(NEEDY);
    home.write("pack.toml", ITS_RULES)
        .write("z.ber", text(NEEDY))
        .write("sub/pack.toml", ITS_RULES)
        .write("sub/b.ber", text(NEEDY));
    for paths in [
        "a.ber pack.toml sub z.ber",
        "pack.toml pack.toml",
        "pack.toml sub/pack.toml",
        "./a.ber pack.toml",
        "pack.toml .",
    ] {
        let out = home.run(&format!("check {paths}")).ok();
        assert_eq!(out, "Checked 3 maps: 3 valid, 0 invalid\n", "{paths}");
    }
    // Scripts for release 1.0.0 get a report for each map and folder that they name.
    assert!(home.run("check . a.ber").ok().contains("4 maps"));
}

#[test]
fn a_refusal_names_what_turned_bonus_rules_off() {
    for rows in ["111111 1PCEX1 111111", "111111 1PCE~1 111111"] {
        let home = Sandbox::with_map(rows);
        home.run("a.ber --no-bonus")
            .fails_with("bonus rules, which --no-bonus turns off");
        home.write("pack.toml", "rules.bonus = false");
        let by_pack = "bonus rules, which bonus = false in pack.toml turns off";
        home.run("solve a.ber").fails_with(by_pack);
        let ran = Ran::of(home.command(SO_LONG_BONUS).args(["check", "."]));
        assert!(ran.out.contains(by_pack), "{}", ran.out);
        home.run("check . --bonus").ok();
    }
    Sandbox::with_map(NEEDY)
        .run("solve a.ber --no-bonus")
        .fails_with("--enemy-letters N in place of --no-bonus");
}

#[test]
fn the_longest_tip_is_shown_whole_after_what_was_assumed() {
    let home = Sandbox::with_map(NEEDY);
    let words = "Go. ".repeat(97);
    let tip = format!("{words}Press {{jump}}");
    assert_eq!(tip.len(), so_long::draw::MOST_LETTERS);
    home.write(
        "pack.toml",
        format!("[[level]]\nfile = 'a.ber'\ntip = '{tip}'"),
    );
    let shelf = Shelf::of_paths(&[home.path("a.ber")], RuleOptions::default()).unwrap();
    let mut player = Player::menu_of(shelf, home.saves(), 0);
    let prompt = player.wait(5).view().prompt.clone().unwrap();
    assert!(prompt.starts_with("Assumed: "), "{prompt}");
    assert!(prompt.ends_with(&format!("{words}Press Space")), "{prompt}");
}

#[test]
fn a_replay_is_shown_in_its_theme_and_a_broken_pack_only_warns() {
    let rows = "11111 1PCE1 11111";
    let home = Sandbox::with_map(rows);
    let keys = "2R".parse().unwrap();
    let app = so_long::app::App::replay(map(rows), keys, "a.ber".into(), Theme::Tomb);
    let mut player = Player::new(app, so_long::host::Disk::new(home.saves()));
    assert_eq!(player.view().theme, Theme::Tomb);

    home.run("solve a.ber -o a.replay").ok();
    home.write("pack.toml", "theme = 'tmob'");
    let err = home.run("replay a.ber a.replay").err;
    assert!(
        err.contains("no theme") && err.contains("DISPLAY is not set"),
        "{err}"
    );
}
