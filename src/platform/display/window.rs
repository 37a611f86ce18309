//! The game's window: it gives key events, and shows frames.

use std::{cell::RefCell, rc::Rc};

use minifb::{ScaleMode, WindowOptions};

#[cfg(any(windows, target_os = "macos"))]
use super::native::WindowSystem;
#[cfg(not(any(windows, target_os = "macos")))]
use super::x11::WindowSystem;
use super::{error::WindowError, keyboard::Keyboard};
use crate::{
    app::InputEvent,
    draw::{Canvas, Size},
};

/// What is left of the screen for window borders and task bars.
const MARGIN: Size = Size::new(48, 80);

pub struct Window {
    inner: minifb::Window,
    system: WindowSystem,
    /// The keyboard's callback fills this during `inner.update()`.
    keys: Rc<RefCell<Vec<InputEvent>>>,
    has_focus: bool,
    /// The size of the frame that the window is known to show.
    shown: Option<Size>,
}

impl Window {
    /// Opens a window of the `wanted` size, or as much of it as the screen has room for.
    /// This must be called before any thread is started, because it changes the environment.
    pub fn open(title: &str, wanted: Size) -> Result<Self, WindowError> {
        let mut system = WindowSystem::connect()?;
        let screen = system.screen();
        let width = wanted.width.min(screen.width - MARGIN.width).max(1);
        let height = wanted.height.min(screen.height - MARGIN.height).max(1);
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut inner = minifb::Window::new(title, width as usize, height as usize, options)?;
        // This turns off minifb's frame limiter, which runs slow.
        inner.set_target_fps(0);
        let keyboard = Keyboard::default();
        let keys = keyboard.events.clone();
        inner.set_input_callback(Box::new(keyboard));
        system.attach(&inner)?;
        Ok(Self {
            inner,
            system,
            keys,
            has_focus: false,
            shown: None,
        })
    }

    pub fn is_open(&self) -> bool {
        self.inner.is_open()
    }

    pub fn size(&self) -> Size {
        let (width, height) = self.inner.get_size();
        Size::new(width.max(1) as i32, height.max(1) as i32)
    }

    /// Calls `handle` with each key event that has come since the last call.
    pub fn poll(&mut self, mut handle: impl FnMut(InputEvent)) -> Result<(), WindowError> {
        let events = self.system.events()?;
        if events.uncovered {
            self.shown = None;
        }
        self.inner.update();
        for key in self.keys.borrow_mut().drain(..) {
            handle(key);
        }
        // A key that is let go while another window has the focus would stay down for ever.
        let had_focus = self.has_focus;
        self.has_focus = self.inner.is_active();
        if events.lost_focus || (had_focus && !self.has_focus) {
            handle(InputEvent::FocusLost);
        }
        Ok(())
    }

    /// Shows the canvas. That is nearly all of a frame's cost, so only what has changed is sent.
    pub fn present(&mut self, canvas: &Canvas) -> Result<(), WindowError> {
        let frame = canvas.frame();
        let changes = canvas.changes();
        let size = frame.size();
        if self.shown == Some(size) {
            if changes.is_empty() {
                return Ok(());
            }
            let sent = self.system.send_changes(frame, changes)?;
            if sent {
                return Ok(());
            }
        }
        // minifb settles its own connection, by asking for the pointer after each present.
        self.system.settle()?;
        self.shown = Some(size);
        self.inner
            .update_with_buffer(frame.pixels(), size.width as usize, size.height as usize)?;
        Ok(())
    }
}
