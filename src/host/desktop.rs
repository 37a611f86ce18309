//! The frame loop.

use std::sync::atomic::{AtomicBool, Ordering};

use chrono::Local;

use super::{
    disk::Disk, error::HostError, loader::Loader, services::Services, stillness::Stillness,
};
use crate::{
    app::App,
    draw::{Art, Canvas, SMALLEST_WINDOW},
    platform::{Clock, Window, WindowError, process},
};

/// Why a game that went well has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    /// The app was done, or the user closed the window.
    Closed,
    /// A signal such as Ctrl-C came.
    Interrupted,
}

/// Runs `app` in a window until either is done, and then saves what is left to save. It must be
/// called before any thread is started. `warn` prints a line on stderr.
pub fn run(
    mut app: App,
    art: Art,
    disk: Disk,
    loader: Option<Loader>,
    warn: fn(&str),
) -> Result<Exit, HostError> {
    let full_screen = app.settings().full_screen;
    let mut window = Window::open(&app.title(), app.size(), SMALLEST_WINDOW, full_screen)?;
    let interrupted = process::catch_interrupts();
    let mut canvas = Canvas::new(art);
    canvas.display.scale = window.scale();
    app.set_today(Local::now().date_naive());
    app.draw(&mut canvas, window.size());
    window.present(&mut canvas)?;

    let mut services = Services::start(disk, loader, warn)?;
    let mut frames = FrameLoop {
        app: &mut app,
        window: &mut window,
        canvas: &mut canvas,
        services: &mut services,
        clock: Clock::start(),
        stillness: Stillness::default(),
    };
    let played = frames.run(&interrupted);
    if matches!(played, Err(HostError::Window(WindowError::Lost))) {
        // Closing it would have an old Xlib end the process, with no word of why.
        std::mem::forget(window);
    }
    services.finish(&mut app)?;
    played
}

struct FrameLoop<'a> {
    app: &'a mut App,
    window: &'a mut Window,
    canvas: &'a mut Canvas,
    services: &'a mut Services,
    clock: Clock,
    stillness: Stillness,
}

impl FrameLoop<'_> {
    fn run(&mut self, interrupted: &AtomicBool) -> Result<Exit, HostError> {
        while self.window.is_open() && !self.app.is_done() {
            if interrupted.load(Ordering::Relaxed) {
                return Ok(Exit::Interrupted);
            }
            self.sleep_if_still()?;
            let ticks_due = self.clock.wait();
            self.take_news()?;
            self.tick(ticks_due);
            self.show()?;
            self.serve()?;
        }
        Ok(Exit::Closed)
    }

    /// The ticks that were slept through are played here, before any event that ended the sleep.
    fn sleep_if_still(&mut self) -> Result<(), WindowError> {
        if self.app.moves_by_itself() {
            self.stillness.end();
        }
        let most = self.stillness.ticks_to_sleep();
        if most > 0 {
            self.window
                .wait_for_event(self.clock.deadline_after(most))?;
            let slept = self.clock.take_due(most);
            self.tick(slept);
        }
        Ok(())
    }

    /// Gives the app the date, the window's events and the replies to its requests.
    fn take_news(&mut self) -> Result<(), WindowError> {
        self.app.set_today(Local::now().date_naive());
        self.window.poll(|event| {
            self.app.handle(event, self.canvas);
            self.stillness.end();
        })?;
        let has_replied = self.services.give_replies(self.app);
        if has_replied {
            self.stillness.end();
        }
        Ok(())
    }

    fn tick(&mut self, count: u32) {
        for _ in 0..count {
            self.app.tick(self.canvas);
            self.stillness.tick();
        }
    }

    /// Draws a frame and shows it, unless nobody could see it.
    fn show(&mut self) -> Result<(), WindowError> {
        if self.window.is_hidden() {
            return Ok(());
        }
        self.app.draw(self.canvas, self.window.size());
        if !self.canvas.changes().is_empty() {
            self.stillness.see_change();
        }
        self.window.present(self.canvas)
    }

    /// Carries out the app's requests.
    fn serve(&mut self) -> Result<(), HostError> {
        self.window.set_title(self.app.title());
        let has_asked = self.services.take_requests(self.app);
        if has_asked {
            self.stillness.end();
        }
        if let Some(is_on) = self.services.wants_full_screen.take() {
            self.window.set_full_screen(is_on);
        }
        self.services.check_printer()
    }
}
