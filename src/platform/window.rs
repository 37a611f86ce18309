//! The window.

use std::{cell::RefCell, rc::Rc};

use minifb::{ScaleMode, WindowOptions};

use super::{WindowError, desktop::Desktop, keyboard::Keyboard};
use crate::{
    app::KeyEvent,
    draw::{Canvas, Size},
};

/// What is left of the screen for window borders and task bars.
const MARGIN: Size = Size::new(48, 80);

pub(super) struct Window {
    inner: minifb::Window,
    desktop: Desktop,
    keys: Rc<RefCell<Vec<KeyEvent>>>,
    active: bool,
    /// The size of the frame that the window is known to show.
    shown: Option<Size>,
}

impl Window {
    /// Must be called before any thread is started.
    pub fn open(title: &str, wanted: Size) -> Result<Self, WindowError> {
        let mut desktop = Desktop::connect()?;
        let fit =
            |wanted: i32, screen: i32, margin: i32| wanted.min(screen - margin).max(1) as usize;
        let screen = desktop.screen();
        let (width, height) = (
            fit(wanted.width, screen.width, MARGIN.width),
            fit(wanted.height, screen.height, MARGIN.height),
        );
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut inner = minifb::Window::new(title, width, height, options)?;
        inner.set_target_fps(0);
        let keyboard = Keyboard::default();
        let keys = keyboard.events.clone();
        inner.set_input_callback(Box::new(keyboard));
        desktop.attach(&inner)?;
        Ok(Self {
            inner,
            desktop,
            keys,
            active: false,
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

    pub fn poll(&mut self, mut handle: impl FnMut(KeyEvent)) -> Result<(), WindowError> {
        let news = self.desktop.news()?;
        self.shown.take_if(|_| news.uncovered);
        self.inner.update();
        self.keys.borrow_mut().drain(..).for_each(&mut handle);
        // A key that is let go while another window has the focus would stay down for ever.
        let was_active = std::mem::replace(&mut self.active, self.inner.is_active());
        if news.lost_focus || (was_active && !self.active) {
            handle(KeyEvent::FocusLost);
        }
        Ok(())
    }

    /// Presenting is nearly all of a frame's cost, so it sends no more than has changed.
    pub fn present(&mut self, canvas: &Canvas) -> Result<(), WindowError> {
        let (frame, changes) = (canvas.frame(), canvas.changes());
        let size = frame.size();
        if self.shown == Some(size) && (changes.is_empty() || self.desktop.send(frame, changes)?) {
            return Ok(());
        }
        // minifb settles its own connection, by asking for the pointer after each present.
        self.desktop.settle()?;
        self.shown = Some(size);
        Ok(self.inner.update_with_buffer(
            frame.pixels(),
            size.width as usize,
            size.height as usize,
        )?)
    }
}
