//! Surroundings that go wrong.

use std::{fs::File, io::Write, os::fd::AsRawFd, time::Duration};

use crate::{LINE, common::*, desktop, display::*, game, launch};

fn recorded_moves(display: &Display) -> String {
    display
        .home
        .run("verify a.ber a.replay")
        .out
        .split(", ")
        .next()
        .unwrap()
        .to_owned()
}

#[test]
fn a_16_bit_display_is_refused() {
    let display = Display::bare("640x480x16", Sandbox::with_map(LINE));
    Ran::of(display.command(SO_LONG).arg("a.ber"))
        .fails_with("Error\ncannot open a window: the display has 16-bit colour");
}

#[test]
fn a_display_that_goes_away_leaves_a_message_and_the_recording() {
    for loss in Loss::ALL {
        let mut display = desktop(LINE);
        let (mut game, window) = launch(&display, "a.ber --record a.replay");
        display.tool("xdotool key Right");
        game.wait_for("Moves: 1");
        display.lose(window, loss);
        assert_eq!(
            (game.status(), display.home.read("stderr").as_str()),
            (Some(2), "Error\nthe display or the window went away\n"),
            "{loss:?}"
        );
        assert_eq!(recorded_moves(&display), "unfinished: 1 move");
    }
}

#[test]
fn an_unfinished_game_survives_a_display_that_is_killed() {
    let mut display = desktop(LINE);
    let (mut game, window) = launch(&display, "play a.ber");
    eventually("a move", || {
        display.tool("xdotool key Right Left");
        game.lines_so_far().pop()
    });
    display.lose(window, Loss::KilledWhileAsked);
    assert_eq!(game.status(), Some(2));
    assert_eq!(display.home.saves().unfinished_games().len(), 1);
}

#[test]
fn a_display_that_never_answers_is_given_up_on() {
    let display = Display::bare("640x480x24", Sandbox::with_map(LINE));
    display.server.signal(libc::SIGSTOP);
    assert_eq!(
        Process::start(&mut game(&display, "a.ber")).status(),
        Some(2)
    );
    assert!(display.home.read("stderr").contains("does not answer"));
}

#[test]
fn ctrl_c_saves_the_recording() {
    let display = desktop(LINE);
    let (mut game, _) = launch(&display, "a.ber --record a.replay");
    display.tool("xdotool key Right Right");
    game.wait_for("Moves: 2");
    game.signal(libc::SIGINT);
    assert_eq!(
        (game.status(), recorded_moves(&display).as_str()),
        (Some(130), "unfinished: 2 moves")
    );
}

#[test]
fn a_stopped_game_resumes_without_making_up_the_time() {
    let display = desktop(LINE);
    let (mut game, _) = launch(&display, "a.ber --record a.replay");
    display.tool("xdotool key Right");
    game.wait_for("Moves: 1");
    game.signal(libc::SIGSTOP);
    std::thread::sleep(Duration::from_secs(5));
    game.signal(libc::SIGCONT);
    display.tool("xdotool key Right Right Right");
    assert_eq!(game.status(), Some(0));
    let verdict: serde_json::Value =
        serde_json::from_str(&display.home.run("verify a.ber a.replay --format json").ok())
            .unwrap();
    assert!(verdict["ticks"].as_u64().unwrap() < 300, "{verdict}");
}

#[test]
fn a_window_of_one_pixel_plays_on() {
    let display = Display::bare("800x600x24", Sandbox::with_map(LINE));
    let game = Process::start(&mut game(&display, "a.ber"));
    let window = display.tool("xdotool search --sync --onlyvisible --name so_long");
    display.tool(&format!(
        "xdotool windowsize --sync {0} 1 1 windowfocus --sync {0} key Tab Right Right Right Right",
        window.trim()
    ));
    game.wait_for("You win");
}

#[test]
fn a_full_or_stalled_stdout_does_not_stop_the_game() {
    let display = desktop(LINE);
    let (_reader, mut stalled) = std::io::pipe().unwrap();
    // SAFETY: the descriptor is open, and this only asks for its capacity.
    stalled
        .write_all(&vec![
            0;
            unsafe { libc::fcntl(stalled.as_raw_fd(), libc::F_GETPIPE_SZ) }
                as usize
        ])
        .unwrap();
    for stdout in [
        File::create("/dev/full").unwrap().into(),
        std::process::Stdio::from(stalled),
    ] {
        let mut game =
            Process::start_with_stdout(game(&display, "a.ber --record a.replay").stdout(stdout));
        display.game_window();
        display.tool("xdotool key Right Right Right Right");
        assert_eq!(
            (game.status(), recorded_moves(&display).as_str()),
            (Some(0), "won: 4 moves")
        );
        std::fs::remove_file(display.home.path("a.replay")).unwrap();
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let display = desktop(LINE);
    let mut game = Process::start_with_stdout(game(&display, "a.ber").stdout(closed_pipe()));
    display.game_window();
    display.tool("xdotool key Right");
    assert_eq!(
        (game.status(), display.home.read("stderr").as_str()),
        (Some(0), "")
    );
}

#[test]
fn closed_streams_and_a_bare_environment_are_enough() {
    let display = desktop(LINE);
    let script = format!(
        "exec env -i DISPLAY=$DISPLAY XDG_DATA_HOME=$HOME/.local/share '{SO_LONG}' a.ber <&- >&- 2>&-"
    );
    let mut game = Process::start(display.command("sh").args(["-c", &script]));
    display.game_window();
    display.tool("xdotool key Right Right Right Right");
    assert_eq!(
        (
            game.status(),
            display.home.bests().load(&map(LINE)).unwrap()
        ),
        (Some(0), Some(4))
    );
}

/// strace makes every lock fail, as NFS does when it has no lock daemon.
#[test]
fn a_best_and_a_recording_are_saved_where_there_are_no_locks() {
    let display = desktop(LINE);
    let mut command = display.command("strace");
    command.args([
        "-f",
        "-o",
        "calls",
        "-e",
        "trace=flock",
        "-e",
        "inject=flock:error=ENOLCK",
    ]);
    let mut game = Process::start(command.args([SO_LONG, "a.ber", "--record", "a.replay"]));
    display.game_window();
    display.tool("xdotool key Right Right Right Right");
    game.wait_for("You win");
    assert_eq!(display.home.bests().load(&map(LINE)).unwrap(), Some(4));
    assert_eq!(game.status(), Some(0));
    assert_eq!(recorded_moves(&display), "won: 4 moves");
    assert!(display.home.read("calls").contains("ENOLCK"));
}

#[test]
fn a_best_that_met_a_busy_lock_is_saved_again_while_the_game_goes_on() {
    const BESTS: &str = ".local/share/so_long/bests";
    let display = desktop(LINE);
    let lock = File::create(
        display
            .home
            .write(&format!("{BESTS}/lock"), "")
            .path(BESTS)
            .join("lock"),
    )
    .unwrap();
    lock.lock().unwrap();
    let (game, _) = launch(&display, "a.ber --watch");
    display.tool("xdotool key Right Right Right Right");
    game.wait_for("You win");
    std::fs::remove_file(
        display
            .home
            .path(format!("{BESTS}/{}-solid.replay", map(LINE).id())),
    )
    .unwrap();
    drop(lock);
    let moves = eventually("the best", || {
        display.home.bests().load(&map(LINE)).unwrap()
    });
    assert_eq!(moves, 4);
}
