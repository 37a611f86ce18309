//! The window, the frame clock, the speaker and the standard streams. The only place for `minifb`
//! and for what differs between systems. Knows nothing of the rules.

mod clock;
mod display;
#[cfg(target_os = "linux")]
mod memory;
pub mod process;
mod sound;
mod worker;

use std::{
    io,
    sync::{atomic::Ordering, mpsc::Receiver},
    time::Duration,
};

#[cfg(not(target_os = "linux"))]
pub use std::alloc::System as Allocator;

pub use self::display::WindowError;
#[cfg(target_os = "linux")]
pub use self::memory::HugePages as Allocator;
use self::{clock::Clock, display::Window, sound::Speaker, worker::Worker};
use crate::{
    app::{App, Output},
    draw::{Art, Canvas},
};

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

            if !app.muted && speaker.is_none() {
                speaker = Some(Speaker::start());
            }
            for output in app.outputs() {
                match output {
                    Output::Line(line) => printer.send(line),
                    Output::Warning(text) => warn(&text),
                    Output::Sound(cue) => {
                        if let Some(speaker) = &speaker {
                            speaker.play(cue);
                        }
                    }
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
    if let Some(speaker) = speaker {
        speaker.finish();
    }
    if matches!(outcome, Err(WindowError::Lost)) {
        // Closing it would have Xlib end the process, before the recording is saved.
        std::mem::forget(window);
    }
    outcome.map(|()| interrupted.load(Ordering::Relaxed))
}
