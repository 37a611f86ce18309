use so_long::game::{MAX_KEYS, Script};

use crate::common::*;

const LINE: &str = "1111111 1P0C0E1 1111111";

fn recorded() -> (Sandbox, String) {
    let sandbox = Sandbox::with_map(LINE);
    sandbox.run("solve a.ber -o a.replay").ok();
    let replay = sandbox.read("a.replay");
    (sandbox, replay)
}

#[test]
fn verify_reports_the_outcome_in_its_status_and_json() {
    let sandbox = Sandbox::with_map(LINE);
    assert_eq!(
        sandbox.run("verify a.ber --keys 4r --format json").ok(),
        "{\"outcome\":\"won\",\"moves\":4,\"ticks\":64,\"coins_left\":0}\n"
    );
    let short = sandbox.run("verify a.ber --keys R2.");
    assert_eq!(
        (short.status, short.out.as_str()),
        (1, "unfinished: 1 move, 18 ticks, 1 coin left\n")
    );
    let trace = sandbox.run("verify a.ber --keys 4R --trace").ok();
    assert_eq!(
        trace.lines().next(),
        Some(r#"{"tick":1,"x":68,"y":64,"height":0,"cell":[1,1],"frame":0,"moves":0}"#)
    );
    assert_eq!(trace.lines().count(), 65);
}

#[test]
fn format_1_stays_readable() {
    let ran = Ran::of(std::process::Command::new(SO_LONG).args([
        "verify",
        "tests/samples/replay-v1.ber",
        "tests/samples/replay-v1.replay",
    ]));
    assert_eq!(ran.ok(), "won: 4 moves, 88 ticks, 0 coins left\n");
}

#[test]
fn a_replay_reads_the_same_however_it_was_saved() {
    let (sandbox, replay) = recorded();
    let utf16: Vec<u8> = format!("\u{feff}{replay}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for bytes in [
        replay.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{replay}\n").into_bytes(),
        replay.replace('\n', "\r").into(),
        replay.trim_end().into(),
        utf16,
    ] {
        assert_eq!(
            sandbox
                .write("b.replay", bytes)
                .run("verify a.ber b.replay")
                .ok(),
            "won: 4 moves, 64 ticks, 0 coins left\n"
        );
    }
}

#[test]
fn a_bad_replay_is_refused_with_its_place() {
    let (sandbox, replay) = recorded();
    for (from, to, message) in [
        ("so_long", "so long", "b.replay:1:1: this is not a replay"),
        (
            "replay 1",
            "replay 2",
            "b.replay:1:1: this replay is in format 2",
        ),
        ("map ", "map 0", "b.replay:2:1: the replay is damaged"),
        ("solid", "liquid", "b.replay:3:1: the replay is damaged"),
        ("4R", "2R 2X", "b.replay:5:5: 'X' is not a key"),
        ("4R", "4R 7", "b.replay:5:4: this count has no key"),
        (
            "4R",
            "R\n99999999999999999999.",
            "b.replay:6:1: this goes past the limit of 10000000 keys",
        ),
        ("end\n", "", "b.replay:5:1: the replay is damaged"),
    ] {
        sandbox
            .write("b.replay", replay.replace(from, to))
            .run("verify a.ber b.replay")
            .fails_with(message);
    }
    sandbox
        .write("b.ber", text("1111111 1PC00E1 1111111"))
        .run("verify b.ber a.replay")
        .fails_with("a.replay:2:1: this is a replay of another map");
    sandbox
        .run("verify a.ber a.replay --exit walkable")
        .fails_with("a.replay:3:1: this was recorded with --exit solid");
    sandbox
        .write("x.ber", text("1111111 1PCX0E1 1111111"))
        .run("verify x.ber a.replay")
        .fails_with("of another map");
    sandbox.run("verify a.ber a.replay --bonus").ok();
    sandbox.run("verify a.ber a.replay --exit solid").ok();
}

#[test]
fn the_limit_on_keys_is_exact() {
    assert!(format!("{}. R", MAX_KEYS - 1).parse::<Script>().is_ok());
    assert!(format!("{MAX_KEYS}. R").parse::<Script>().is_err());
}

#[test]
fn a_replay_fits_any_spelling_of_its_map_and_the_advice_on_flags_works() {
    let sandbox = Sandbox::new();
    for letter in ["X", "N", "M"] {
        sandbox.write(
            &format!("{letter}.ber"),
            text(&format!("11111111 1PCE1{letter}01 11111111")),
        );
    }
    sandbox.run("solve X.ber --bonus -o X.replay").ok();
    sandbox
        .run("solve N.ber --enemy-letters N -o N.replay")
        .ok();
    sandbox.run("solve M.ber --bonus -o M.replay").ok();
    sandbox.run("verify X.ber N.replay").ok();
    for (args, letter) in [
        ("N.ber X.replay", 'N'),
        ("M.ber X.replay", 'M'),
        ("N.ber X.replay --enemy-letters Q", 'N'),
    ] {
        let advice = format!("fits the map with --enemy-letters {letter}\n");
        sandbox.run(&format!("verify {args}")).fails_with(&advice);
        sandbox
            .run(&format!(
                "verify {letter}.ber X.replay --enemy-letters {letter}"
            ))
            .ok();
    }
    sandbox
        .run("verify M.ber M.replay --enemy-letters M")
        .fails_with("leave out --enemy-letters");
    sandbox
        .run("verify N.ber M.replay --enemy-letters N")
        .fails_with("another map");
}
