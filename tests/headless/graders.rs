//! The contract that existing tester scripts rely on.

use std::{fs::File, process::Stdio};

use so_long::map::MAX_BYTES;

use crate::common::*;

const VALID: &str = "11111 1PCE1 11111";

#[track_caller]
fn assert_refused(ran: &Ran, words: &str) {
    let lines: Vec<&str> = ran.err.lines().collect();
    assert!(
        ran.status == 2 && lines.len() == 2 && lines[0] == "Error" && lines[1].contains(words),
        "{}: {}",
        ran.status,
        ran.err
    );
    assert!(
        !lines[1].to_lowercase().contains("error") && !ran.err.contains('\x1b'),
        "{}",
        ran.err
    );
    assert_eq!(
        ran.out, ran.err,
        "a tester that reads only stdout sees it too"
    );
}

#[test]
fn every_refusal_is_two_lines_and_status_2() {
    let sandbox = Sandbox::with_map(VALID);
    sandbox
        .write("gap.ber", text("1111111 1P0C0E1 1000000 1111111"))
        .write("folder.ber/.ber", text(VALID));
    Ran::of(sandbox.command("mkfifo").arg("fifo.ber")).ok();
    std::os::unix::fs::symlink("/dev/zero", sandbox.path("device.ber")).unwrap();
    File::create(sandbox.path("over.ber"))
        .unwrap()
        .set_len(MAX_BYTES + 1)
        .unwrap();
    File::create(sandbox.path("under.ber"))
        .unwrap()
        .set_len(MAX_BYTES)
        .unwrap();
    for (args, words) in [
        ("gap.ber", "gap.ber:3:7: the right wall has a gap"),
        ("", "so_long play"),
        ("", "--help"),
        ("a.ber a.ber", "unexpected argument 'a.ber'"),
        ("--fast a.ber", "'--fast'"),
        ("a.ber --exit open", "solid, walkable"),
        ("a.ber --enemy-letters C", "cannot be an enemy"),
        ("a.ber", "DISPLAY is not set"),
        ("a.txt", "must end in .ber"),
        ("a.BER", "must end in .ber"),
        ("a.ber.txt", "must end in .ber"),
        (".ber", "must end in .ber"),
        ("folder.ber/.ber", "must end in .ber"),
        ("missing.ber", "No such file or directory"),
        ("folder.ber", "it is a folder"),
        ("fifo.ber", "not a regular file"),
        ("device.ber", "not a regular file"),
        ("over.ber", "limit of 64 MiB"),
        ("under.ber", "under.ber:1:1: '\\0' is not a map character"),
        ("a\n\x1b[31m.ber", "a\\n\\u{1b}[31m.ber"),
        ("--a\n\nb", "'--a\\n\\nb'"),
        ("a.ber --record a.ber", "never overwrites"),
        (
            "a.ber --record new.ber",
            "only a map's name may end in .ber",
        ),
        ("a.ber --record no/a.replay", "No such file or directory"),
    ] {
        assert_refused(&sandbox.run(args), words);
    }
    assert_refused(&Ran::of(sandbox.command(SO_LONG).arg("")), "");
    assert_refused(
        &Ran::of(
            sandbox
                .command(SO_LONG)
                .arg("a.ber")
                .env("DISPLAY", "nonsense"),
        ),
        "does not answer",
    );
}

#[test]
fn merged_streams_show_the_refusal_once() {
    let sandbox = Sandbox::new();
    let log = File::create(sandbox.path("log")).unwrap();
    sandbox
        .command(SO_LONG)
        .stdout(log.try_clone().unwrap())
        .stderr(log)
        .status()
        .unwrap();
    assert_eq!(sandbox.read("log").matches("Error\n").count(), 1);
}

#[test]
fn other_commands_complain_on_stderr_alone() {
    let ran = Sandbox::new().run("solve missing.ber");
    assert_eq!(
        (ran.status, ran.out.as_str(), ran.err.lines().count()),
        (2, "", 1)
    );
}

#[test]
fn the_bonus_binary_allows_enemies() {
    let sandbox = Sandbox::with_map("1111111 1PCXME1 1111111");
    assert_eq!(sandbox.run("check a.ber").status, 1);
    Ran::of(sandbox.command(SO_LONG_BONUS).args(["check", "a.ber"])).ok();
}

#[test]
fn a_closed_pipe_ends_a_command_quietly_and_a_full_disk_does_not() {
    let sandbox = Sandbox::with_map(VALID);
    sandbox.write("bad.ber", "1");
    let into = |args: &str, out: Stdio| {
        Ran::of(sandbox.command(SO_LONG).args(args.split(' ')).stdout(out))
    };
    for (args, status) in [
        ("verify a.ber --keys 99999.2R --trace", 0),
        ("generate --seed 1", 0),
        ("man", 0),
        ("verify a.ber --keys 99999. --trace", 1),
        ("check bad.ber", 1),
    ] {
        let ran = into(args, closed_pipe());
        assert_eq!((ran.status, ran.err.as_str()), (status, ""), "{args}");
    }
    #[cfg(target_os = "linux")]
    into(
        "generate --seed 1",
        File::create("/dev/full").unwrap().into(),
    )
    .fails_with("No space left");
}

#[test]
fn help_man_page_and_completions_know_every_flag() {
    let sandbox = Sandbox::new();
    assert!(sandbox.run("--help").ok().starts_with("Examples:\n"));
    for command in [
        "man",
        "completions bash",
        "completions zsh",
        "completions fish",
    ] {
        let text = sandbox.run(command).ok().replace('\\', "");
        assert!(
            ["enemy-letters", "patrollers", "trace", "faults", "expect"]
                .iter()
                .all(|flag| text.contains(flag)),
            "{command}"
        );
    }
}

#[test]
fn a_mistyped_command_gets_a_suggestion_in_the_same_two_lines() {
    let home = Sandbox::new();
    let lines = "Error\nthere is no command or map \"chek\": did you mean \"check\"?\n";
    for args in ["chek", "chek a.ber", "chek --format json a.ber"] {
        let ran = home.run(args);
        assert_eq!((ran.status, &*ran.out, &*ran.err), (2, lines, lines));
    }
    home.run("paly").fails_with("did you mean \"play\"?");
    for name in ["map", "check.txt", "chek"] {
        home.write("chek", "")
            .run(name)
            .fails_with("must end in .ber");
    }
}
