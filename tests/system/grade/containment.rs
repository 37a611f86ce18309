//! No program can hang the grader or outlive it, and the grader disturbs nothing else.

use std::{
    fs,
    path::{Path, PathBuf},
    thread,
    time::Duration,
};

use x11rb::{
    COPY_DEPTH_FROM_PARENT, COPY_FROM_PARENT, CURRENT_TIME,
    connection::Connection,
    protocol::{Event, xproto::*},
    wrapper::ConnectionExt as _,
};

use super::{
    Graded, Student, entries, for_each,
    quirks::Quirk::{self, *},
};
use crate::{
    common::Sandbox,
    display::{Display, Process, eventually},
};

/// How often the stranger opens another window.
const STRANGERS_PACE: Duration = Duration::from_millis(40);

/// This is longer than the first two maps are given to open.
const MANAGERS_DELAY: Duration = Duration::from_secs(18);

fn wait_for_the_end_of(student: &Student) {
    eventually("the program's processes to end", || {
        student.processes().is_empty().then_some(())
    });
}

#[test]
fn an_unruly_program_is_graded_and_ended() {
    let rows: [(&[Quirk], &[&str]); 5] = [
        (&[IgnoresSignals, HangsOnTwoPlayers], &["hang extra-player"]),
        (&[FloodsOnTwoPlayers], &["hang extra-player"]),
        (&[Forks, IgnoresSignals], &[]),
        (&[ForksOutOfItsGroup], &[]),
        (&[IgnoresSignals], &[]),
    ];
    for_each(&rows, |(quirks, faults)| {
        let student = Student::with(quirks);
        student.grade("").assert_faults(faults);
        wait_for_the_end_of(&student);
    });
}

#[test]
fn a_flood_during_play_makes_no_flood_of_the_report() {
    let student = Student::with(&[FloodsWhilePlaying]);
    let output = student.command("").output().unwrap();
    assert!(
        matches!(output.status.code(), Some(0..=2)),
        "{}",
        output.status
    );
    assert!(output.stdout.len() + output.stderr.len() < 20_000);
    assert!(!String::from_utf8_lossy(&output.stdout).contains("no-count"));
    wait_for_the_end_of(&student);
}

/// The folder in `/proc` of each process whose parent is `parent`.
fn children(parent: u32) -> Vec<PathBuf> {
    let line = format!("\nPPid:\t{parent}\n");
    let mut processes = entries("/proc".into());
    processes.retain(|process| {
        fs::read_to_string(process.join("status")).is_ok_and(|text| text.contains(&line))
    });
    processes
}

fn is_running(process: &Path) -> bool {
    process.join("exe").read_link().is_ok()
}

#[test]
fn an_interrupted_grader_leaves_no_process_and_no_file() {
    for_each(&[libc::SIGINT, libc::SIGTERM, libc::SIGHUP], |&signal| {
        let student = Student::with(&[Forks, IgnoresSignals, HangsOnTwoPlayers]);
        let mut grader = Process::start(&mut student.command(""));
        eventually("the program and its fork", || {
            (student.processes().len() >= 2).then_some(())
        });
        let started = children(grader.child.id());
        assert!(started.iter().any(|process| {
            process
                .join("exe")
                .read_link()
                .is_ok_and(|file| file.ends_with("Xvfb"))
        }));
        assert!(!student.leftovers().is_empty());

        grader.signal(signal);
        let status = grader.status();
        assert!(status == Some(130) || signal != libc::SIGINT, "{status:?}");
        wait_for_the_end_of(&student);
        eventually("the X server to end", || {
            (!started.iter().any(|process| is_running(process))).then_some(())
        });
        assert_eq!(student.leftovers(), Vec::<PathBuf>::new());
    });
}

/// Opens a window that looks like the program's, and gives it the focus.
fn open_lookalike(display: &Display) -> u32 {
    let server = &display.connection;
    let id = server.generate_id().unwrap();
    let values = CreateWindowAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
    let (depth, class) = (COPY_DEPTH_FROM_PARENT, WindowClass::INPUT_OUTPUT);
    server
        .create_window(
            depth,
            id,
            display.root(),
            0,
            0,
            200,
            100,
            0,
            class,
            COPY_FROM_PARENT,
            &values,
        )
        .unwrap();
    let atom = |name| {
        server
            .intern_atom(false, name)
            .unwrap()
            .reply()
            .unwrap()
            .atom
    };
    let (protocols, close) = (atom(b"WM_PROTOCOLS"), atom(b"WM_DELETE_WINDOW"));
    server
        .change_property32(PropMode::REPLACE, id, protocols, AtomEnum::ATOM, &[close])
        .unwrap();
    server
        .change_property8(
            PropMode::REPLACE,
            id,
            AtomEnum::WM_NAME,
            AtomEnum::STRING,
            b"so_long",
        )
        .unwrap();
    server.map_window(id).unwrap();
    // With a window manager it is not yet shown, and the manager gives it the focus instead.
    server
        .set_input_focus(InputFocus::PARENT, id, CURRENT_TIME)
        .unwrap()
        .ignore_error();
    server.sync().unwrap();
    id
}

/// How many keys and requests to close have come to the test's own windows.
fn disturbances(display: &Display) -> usize {
    display.connection.sync().unwrap();
    let events = std::iter::from_fn(|| display.connection.poll_for_event().unwrap());
    events
        .filter(|event| {
            matches!(
                event,
                Event::KeyPress(_) | Event::KeyRelease(_) | Event::ClientMessage(_)
            )
        })
        .count()
}

#[test]
fn on_the_users_display_a_strangers_window_gets_no_keys() {
    for_each(&[true, false], |&is_managed| {
        let mut display = Display::bare("1280x720x24", Sandbox::new());
        if is_managed {
            display = display.with_manager();
        }
        let student = Student::with(&[WinsWithoutCoins]);
        // Nothing is on this path, so the grader finds no Xvfb.
        let mut command = student.command("");
        command
            .env("PATH", student.home.path("no-programs"))
            .env("DISPLAY", display.name());

        let mut window = open_lookalike(&display);
        let graded = thread::scope(|scope| {
            let grading = scope.spawn(|| Graded::by(&mut command));
            while !grading.is_finished() {
                thread::sleep(STRANGERS_PACE);
                let older = std::mem::replace(&mut window, open_lookalike(&display));
                display.connection.destroy_window(older).unwrap();
            }
            grading.join().unwrap()
        });
        graded.assert_faults(&["exit-without-coins locked-exit"]);
        assert_eq!(disturbances(&display), 0);

        // A key that did come would have been noticed.
        eventually("a key to reach the stranger", || {
            display.tool("xdotool key a");
            (disturbances(&display) > 0).then_some(())
        });
    });
}

#[test]
fn a_window_manager_that_is_behind_makes_no_program_look_hung() {
    let display = Display::bare("1280x720x24", Sandbox::new());
    let manager = Process::start(display.command("openbox").args(["--startup", "echo ready"]));
    manager.wait_for("ready");
    let student = Student::with(&[]);
    let mut command = student.command("");
    command
        .env("PATH", student.home.path("no-programs"))
        .env("DISPLAY", display.name());

    manager.signal(libc::SIGSTOP);
    let grading = thread::spawn(move || Graded::by(&mut command));
    thread::sleep(MANAGERS_DELAY);
    manager.signal(libc::SIGCONT);
    grading.join().unwrap().assert_full_pass();
}
