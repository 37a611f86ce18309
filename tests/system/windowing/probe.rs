//! A real `Window` in a process of its own, which prints every event that it reports.

use std::{env, thread, time::Duration};

use so_long::{
    app::{InputEvent, Key},
    draw::Size,
    platform::Window,
};
use x11rb::protocol::xproto::ConnectionExt;

use super::codes;
use crate::display::{Display, Process, eventually};

/// The probe's own lines start with this, unlike those of the test harness.
const MARK: &str = "probe: ";
const TITLE: &str = "probe";
const FRAME: Duration = Duration::from_millis(16);

#[test]
#[ignore = "this is the program that `Probe` starts"]
fn report_events() {
    let Ok(start) = env::var("PROBE") else {
        return;
    };
    let mut full_screen = start == "full screen";
    let mut window = Window::open(TITLE, Probe::WANTED, Probe::SMALLEST, full_screen).unwrap();
    let Size { width, height } = window.size();
    println!("\n{MARK}{width}x{height} at scale {}", window.scale());
    loop {
        let mut events = Vec::new();
        window.poll(|event| events.push(event)).unwrap();
        for event in events {
            // Text is tested where it is used, in the naming of a level.
            if !matches!(event, InputEvent::Typed(_)) {
                println!("{MARK}{event:?}");
            }
            match event {
                InputEvent::Down(Key::F11) => window.set_full_screen(!full_screen),
                InputEvent::FullScreenChanged(is_on) => full_screen = is_on,
                _ => {}
            }
        }
        thread::sleep(FRAME);
    }
}

pub struct Probe<'a> {
    display: &'a Display,
    pub process: Process,
    pub window: u32,
    /// The size and scale that a first frame would have, such as "800x500 at scale 1".
    pub opening: String,
}

impl<'a> Probe<'a> {
    pub const WANTED: Size = Size::new(800, 500);
    pub const SMALLEST: Size = Size::new(640, 360);

    pub fn open(display: &'a Display) -> Self {
        Self::start(display, "window")
    }

    pub fn open_in_full_screen(display: &'a Display) -> Self {
        Self::start(display, "full screen")
    }

    fn start(display: &'a Display, start: &str) -> Self {
        let mut command = display.command(env::current_exe().unwrap().to_str().unwrap());
        command.args([
            "--exact",
            "windowing::probe::report_events",
            "--ignored",
            "--nocapture",
        ]);
        let process = Process::start(command.env("PROBE", start));
        let opening = next_line(&process);
        let found = display.tool(&format!("xdotool search --name ^{TITLE}$"));
        Self {
            display,
            process,
            window: found.trim().parse().unwrap(),
            opening,
        }
    }

    /// Waits for the window manager to give it the focus.
    pub fn focused(self) -> Self {
        eventually("the focus", || {
            let focus = self.display.connection.get_input_focus().unwrap();
            (focus.reply().unwrap().focus == self.window).then_some(())
        });
        self
    }

    /// Asserts that exactly these events have come since the last call. A tap of F1 marks their end.
    #[track_caller]
    pub fn assert_reported(&self, expected: &[InputEvent]) {
        let expected: Vec<String> = expected.iter().map(|event| format!("{event:?}")).collect();
        assert_eq!(self.events(), expected);
    }

    /// Asserts that these keys were each pressed and released, and that nothing else happened.
    #[track_caller]
    pub fn assert_tapped(&self, keys: &[Key]) {
        let tap = |&key| [InputEvent::Down(key), InputEvent::Up(key)];
        self.assert_reported(&keys.iter().flat_map(tap).collect::<Vec<_>>());
    }

    /// The events since the last call, as `Debug` prints them.
    #[track_caller]
    pub fn events(&self) -> Vec<String> {
        self.display.tap(&[codes::F1]);
        let mut events = Vec::new();
        loop {
            let line = next_line(&self.process);
            match line.as_str() {
                "Down(F1)" => {}
                "Up(F1)" => return events,
                _ => events.push(line),
            }
        }
    }

    /// Skips events until this one has come.
    #[track_caller]
    pub fn wait_for(&self, event: InputEvent) {
        self.process.wait_for(&format!("{MARK}{event:?}"));
    }
}

#[track_caller]
fn next_line(process: &Process) -> String {
    loop {
        if let Some(line) = process.line().strip_prefix(MARK) {
            return line.to_owned();
        }
    }
}
