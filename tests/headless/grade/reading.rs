//! Reading a program's output and valgrind's, and writing the command that shows a fault.

use proptest::prelude::*;
use so_long::grade::{Counting, Leak, Output, Wording, own_leaks};

use crate::{cases, common::Sandbox};

fn output(text: &str) -> Output {
    Output::from(text.as_bytes())
}

/// How a program counts that prints this for each of eleven moves.
fn counting(line: impl Fn(u64) -> String) -> Counting {
    let outputs: Vec<Output> = (1..=11).map(|number| output(&line(number))).collect();
    Counting::of(&outputs)
}

#[test]
fn counts_are_read_loosely() {
    let right = Counting::Right { first: 1 };
    assert_eq!(counting(|n| format!("Moves: {n}\n")), right);
    assert_eq!(counting(|n| format!("\r{n:03} moves")), right);
    assert_eq!(counting(|n| format!("\x08\x08{n}")), right);
    assert_eq!(
        counting(|n| format!("\x1b[2J\x1b[1;32m{n}\x1b[0m steps, 2/2 coins")),
        right
    );
    assert_eq!(
        counting(|n| format!("{}\n", n - 1)),
        Counting::Right { first: 0 }
    );
    assert_eq!(
        counting(|n| if n < 11 {
            format!("{n}\n")
        } else {
            "Bye".into()
        }),
        right
    );
    assert_eq!(counting(|n| format!("{}\n", 8 * n)), Counting::Rising);
    let two_at_a_time = |n| {
        if n % 2 == 0 {
            format!("{}\n{n}\n", n - 1)
        } else {
            String::new()
        }
    };
    assert_eq!(counting(two_at_a_time), right);
}

#[test]
fn counts_that_are_wrong_or_missing() {
    assert_eq!(
        counting(|_| "\x1b[32mMoved\x1b[0m\n".into()),
        Counting::Absent
    );
    let only_at_the_end = |n| {
        if n == 11 {
            "11 moves".into()
        } else {
            String::new()
        }
    };
    assert_eq!(counting(only_at_the_end), Counting::Absent);
    assert_eq!(counting(|_| "Moves: 1\n".into()), Counting::WrongAt(1));
    assert_eq!(
        counting(|n| char::from(b'0' + n as u8).into()),
        Counting::WrongAt(9)
    );
}

#[test]
fn refusals_are_told_apart() {
    for (text, wording) in [
        ("Error\r\nNo exit\r\n", Wording::Exact),
        ("\x1b[31mError\n\x1b[0mNo exit", Wording::Exact),
        ("ERROR: no exit\n", Wording::Loose),
        ("[error] no exit\n", Wording::Loose),
        ("No exit\nError\n", Wording::Loose),
        ("read: Input/output error\n", Wording::NoError),
        ("The map has errors\n", Wording::NoError),
        ("::error::no exit\n", Wording::NoError),
        ("Error!\n\n", Wording::NoMessage),
        ("Invalid map\n", Wording::NoError),
        ("", Wording::NoError),
    ] {
        assert_eq!(output(text).wording(), wording, "{text:?}");
    }
}

#[test]
fn both_ends_of_a_flood_are_kept() {
    let mut flood = output("first 1\n");
    for _ in 0..1000 {
        flood.add(&[b'x'; 4096]);
    }
    flood.add(b"\nlast 2\n");
    assert_eq!(flood.numbers(), [1, 2]);
    assert!(flood.lines().concat().len() < 20_000);
}

#[test]
fn a_count_amid_a_flood_is_kept_or_known_to_be_lost() {
    let same = "flood\n".repeat(10_000);
    let amid = output(&format!("{same}Moves: 7\n{same}"));
    assert_eq!(amid.numbers(), [7]);
    assert!(!amid.has_lost_numbers());
    let frames: String = (0..10_000).map(|n| format!("frame {n}\n")).collect();
    assert!(output(&frames).has_lost_numbers());
}

proptest! {
    #![proptest_config(cases(200))]
    #[test]
    fn any_output_is_quoted_briefly_on_one_line(bytes: Vec<u8>, times in 1..50_usize) {
        let quoted = Output::from(&bytes.repeat(times)[..]).quoted();
        prop_assert!(quoted.chars().count() < 200 && !quoted.contains(['\n', '\r', '\x1b']));
    }
}

#[test]
fn only_what_the_program_allocated_and_lost_is_its_leak() {
    let error = |kind: &str, bytes: u64, frames: &[(&str, &str)]| {
        let mut stack = "<frame><obj>/usr/libexec/vgpreload_memcheck.so</obj></frame>".to_owned();
        for (file, function) in frames {
            stack += &format!("<frame><obj>{file}</obj><fn>{function}</fn></frame>");
        }
        format!(
            "<error><kind>Leak_{kind}</kind><xwhat><leakedbytes>{bytes}</leakedbytes></xwhat>\
             <stack>{stack}</stack></error>"
        )
    };
    let errors = [
        error(
            "DefinitelyLost",
            1,
            &[("/lib/libc.so.6", "strdup"), ("/a", "load"), ("/a", "main")],
        ),
        error(
            "DefinitelyLost",
            2,
            &[("/lib/libGL.so", "glXInit"), ("/a", "main")],
        ),
        error(
            "DefinitelyLost",
            3,
            &[("/a", "_glfw_calloc"), ("/a", "main")],
        ),
        error("StillReachable", 4, &[("/a", "main")]),
    ];
    let xml = format!("<valgrindoutput>{}</valgrindoutput>", errors.concat());
    let site = "load, from main".into();
    assert_eq!(own_leaks(&xml, "/a"), Some(vec![Leak { bytes: 1, site }]));
    assert_eq!(own_leaks(&xml[..xml.len() - 5], "/a"), None);
}

#[cfg(unix)]
#[test]
fn a_command_gives_the_program_the_same_bytes_whatever_the_names() {
    use std::os::unix::{ffi::OsStrExt, fs::symlink};

    use so_long::grade::{Launch, command};

    use crate::common::Ran;

    let text = "-1%s\\n'\r\n1é$(x) `y`!";
    for name in [
        "plain",
        "it's $(touch x) `a` !b \"c\" *",
        "line\nbreak\x1b[2J\u{202e}",
    ] {
        let home = Sandbox::new();
        home.write(&format!("{name}/other"), "");
        symlink("/bin/cat", home.path(name).join(name)).unwrap();
        let folder = home.path(name);
        let line = command(
            &Launch::of_map(text.into()),
            folder.as_os_str().as_bytes(),
            name.as_bytes(),
        );
        assert!(
            line.bytes().all(|byte| matches!(byte, b' '..=b'~')),
            "{line}"
        );
        let line = line.replace("-d /tmp/map", "-d \"$HOME\"/map");
        assert_eq!(Ran::of(home.command("sh").args(["-c", &line])).ok(), text);
    }
}

#[test]
fn what_cannot_be_run_is_status_2_with_the_reason() {
    let home = Sandbox::new();
    home.write("source.c", "").write("locked", "\x7fELF");
    let reasons = [
        ("gone", "no such file"),
        (".", "not a file"),
        ("source.c", "not a program"),
        ("locked", "not executable"),
    ];
    for (program, reason) in reasons {
        let reason = if cfg!(target_os = "linux") {
            reason
        } else {
            "needs Linux with X11"
        };
        let ran = home.run(&format!("grade {program} --format json"));
        assert_eq!(ran.status, 2);
        assert!(ran.err.contains(reason), "{}", ran.err);
        let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
        assert_eq!(report["verdict"], "not-graded");
    }
}
