//! The window, the frame clock, the speaker and the standard streams. The only place for `minifb`
//! and for what differs between systems. Knows nothing of the rules.

mod clock;
#[cfg_attr(any(windows, target_os = "macos"), path = "native.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "x11.rs")]
mod desktop;
mod keyboard;
#[cfg(target_os = "linux")]
mod memory;
pub mod process;
#[cfg_attr(any(windows, target_os = "macos"), path = "rodio.rs")]
#[cfg_attr(not(any(windows, target_os = "macos")), path = "pulse.rs")]
mod speaker;
mod window;
mod worker;

use std::{
    io,
    sync::{atomic::Ordering, mpsc::Receiver},
    time::{Duration, Instant},
};

#[cfg(not(target_os = "linux"))]
pub use std::alloc::System as Allocator;

#[cfg(target_os = "linux")]
pub use self::memory::HugePages as Allocator;
use self::{clock::Clock, speaker::Speaker, window::Window, worker::Worker};
use crate::{
    app::{App, Cue, Output},
    draw::{Art, Canvas},
};

/// A sound that the server was too slow for is better not played.
const STALE: Duration = Duration::from_millis(250);

#[derive(Debug, thiserror::Error)]
pub enum WindowError {
    #[error("cannot open a window: DISPLAY is not set (so_long check needs no display)")]
    NoDisplay,
    #[error("cannot open a window: the X display {0} does not answer, or refuses us")]
    Unreachable(String),
    #[error("cannot open a window: the display has {0}-bit colour, and so_long needs 24")]
    Depth(u8),
    #[error("cannot open a window: {}", match .0 { minifb::Error::WindowCreate(why) | minifb::Error::UpdateFailed(why) => why.as_str(), _ => "minifb failed" })]
    Minifb(#[from] minifb::Error),
    #[error("the display or the window went away")]
    Lost,
    #[error(transparent)]
    Stdout(io::Error),
}

/// What has happened to the window that minifb does not report.
#[derive(Default)]
struct News {
    uncovered: bool,
    lost_focus: bool,
}

/// Runs `app` in a window until either is done. Must be called before any thread is started.
/// Returns whether a signal such as Ctrl-C ended it.
pub fn run(app: &mut App, art: Art, warn: impl Fn(&str)) -> Result<bool, WindowError> {
    let mut window = Window::open(&app.title(), app.size())?;
    let interrupted = process::catch_interrupts();
    let mut canvas = Canvas::new(art);
    app.draw(&mut canvas, window.size());
    window.present(&canvas)?;

    let mut printer = Worker::start(|lines: Receiver<String>| {
        lines
            .iter()
            .try_for_each(|line| process::print(line + "\n"))
    });
    let mut speaker = None;
    let mut clock = Clock::start();
    let mut frames = || {
        while window.is_open() && !app.is_done() && !interrupted.load(Ordering::Relaxed) {
            let ticks = clock.wait();
            window.poll(|event| app.handle(event))?;
            (0..ticks).for_each(|_| app.tick());
            app.draw(&mut canvas, window.size());
            window.present(&canvas)?;

            if !app.muted {
                speaker.get_or_insert_with(|| Worker::start(play_sounds));
            }
            for output in app.outputs() {
                match output {
                    Output::Line(line) => printer.send(line),
                    Output::Warning(text) => warn(&text),
                    Output::Sound(cue) => speaker
                        .iter()
                        .for_each(|speaker| speaker.send((cue, Instant::now()))),
                }
            }
            match printer.result() {
                Some(Err(error)) if error.kind() == io::ErrorKind::BrokenPipe => {
                    return Err(WindowError::Stdout(error));
                }
                Some(Err(error)) => warn(&format!("cannot print the moves: {error}")),
                _ => {}
            }
        }
        Ok(())
    };
    let outcome = frames();
    printer.finish(Duration::from_secs(1));
    speaker.map(|speaker| speaker.finish(Duration::from_millis(100)));
    if matches!(outcome, Err(WindowError::Lost)) {
        // Closing it would have Xlib end the process, before the recording is saved.
        std::mem::forget(window);
    }
    outcome.map(|()| interrupted.load(Ordering::Relaxed))
}

/// With no sound server, or once it is gone, this just ends.
fn play_sounds(cues: Receiver<(Cue, Instant)>) -> Option<()> {
    let mut speaker = Speaker::open()?;
    cues.iter()
        .filter(|(_, asked)| asked.elapsed() < STALE)
        .try_for_each(|(cue, _)| speaker.play(cue))
}
