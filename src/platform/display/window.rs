//! The game's window: it gives input events, and shows frames.

use std::time::Instant;

use minifb::{ScaleMode, WindowOptions};

use super::error::WindowError;
#[cfg(target_os = "macos")]
use super::macos::{Desktop, WindowSystem};
#[cfg(windows)]
use super::windows::{Desktop, WindowSystem};
#[cfg(not(any(windows, target_os = "macos")))]
use super::x11::{Desktop, WindowSystem};
use crate::{
    app::InputEvent,
    draw::{Canvas, Size},
};

pub struct Window {
    /// This is dropped first, while the window that it has hooked into still exists.
    system: WindowSystem,
    inner: minifb::Window,
    scale: i32,
    title: String,
}

impl Window {
    /// Opens a window of the `wanted` size, or as much of it as one monitor has room for. The user
    /// cannot shrink it below `smallest`. Both sizes are at scale 1.
    ///
    /// This must be called before any thread is started, because it changes the environment.
    pub fn open(
        title: &str,
        wanted: Size,
        smallest: Size,
        full_screen: bool,
    ) -> Result<Self, WindowError> {
        let desktop = Desktop::connect()?;
        let placement = desktop.monitor()?.place(wanted, smallest);
        // The window starts as a nameless speck, so that no user or script meets it half made.
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut inner = minifb::Window::new("", 1, 1, options)?;
        // This turns off minifb's frame limiter, which runs slow.
        inner.set_target_fps(0);
        let system = WindowSystem::attach(desktop, &mut inner, title, &placement, full_screen)?;
        Ok(Self {
            system,
            inner,
            scale: placement.scale,
            title: title.into(),
        })
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open()
    }

    /// The size in pixels that a frame must have to fill the window.
    pub fn size(&self) -> Size {
        let (width, height) = self.system.size();
        Size::new(width.max(1) as i32, height.max(1) as i32)
    }

    /// How many times larger than on an ordinary display things should be drawn. It is at least 1.
    pub fn scale(&self) -> i32 {
        self.scale
    }

    /// Gives the window this title, unless it has it already.
    pub fn set_title(&mut self, title: String) {
        if title != self.title {
            self.inner.set_title(&title);
            // Xlib holds the title back until an update.
            self.inner.update();
            self.title = title;
        }
    }

    /// Asks to enter or leave full screen. `FullScreenChanged` follows once that has happened.
    pub fn set_full_screen(&mut self, full_screen: bool) {
        self.system.set_full_screen(full_screen);
    }

    /// Calls `handle` with each event that has come since the last call.
    pub fn poll(&mut self, mut handle: impl FnMut(InputEvent)) -> Result<(), WindowError> {
        for event in self.system.poll(&mut self.inner)? {
            handle(event);
        }
        Ok(())
    }

    /// Sleeps until `deadline` at the latest. It returns sooner if there may be an event to poll.
    pub fn wait_for_event(&mut self, deadline: Instant) -> Result<(), WindowError> {
        self.system.wait_for_event(deadline)
    }

    /// Whether the window is known to be out of sight, as when it is minimised.
    pub fn is_hidden(&self) -> bool {
        self.system.is_hidden()
    }

    /// Shows the canvas, which must have been shown after each of its earlier draws too. The
    /// canvas may be given other memory, so its pixels are gone until it is drawn again.
    pub fn present(&mut self, canvas: &mut Canvas) -> Result<(), WindowError> {
        self.system.present(&mut self.inner, canvas)
    }
}
