//! The real binary, with a real X server, sound server and valgrind. `make test` runs these.

#[path = "../common/mod.rs"]
mod common;
#[path = "../common/display.rs"]
mod display;
mod displays;
mod editor;
mod grade;
mod hardship;
mod keeping;
mod leaks;
mod limits;
mod manual;
mod sound;
mod sound_search;
mod sound_server;
mod storm;
mod window;
mod windowing;

use std::fs::File;

use common::{SO_LONG, Sandbox};
use display::{Display, Process};

const LINE: &str = "1111111 1P0C0E1 1111111";

/// A desktop with `a.ber` in its home.
fn desktop(rows: &str) -> Display {
    Display::managed(Sandbox::with_map(rows))
}

/// The game's command, with its stderr going to the file of that name.
fn game(display: &Display, args: &str) -> std::process::Command {
    let mut command = display.command(SO_LONG);
    command
        .args(args.split(' '))
        .stderr(File::create(display.home.path("stderr")).unwrap());
    command
}

fn launch(display: &Display, args: &str) -> (Process, u32) {
    (
        Process::start(&mut game(display, args)),
        display.game_window(),
    )
}
