//! The window system on Windows and macOS, where minifb does everything.

use super::{error::WindowError, events::WindowEvents};
use crate::draw::{Frame, Rect, Size};

/// Nothing says when the window is uncovered, so it is presented whole this often.
const FRAMES_PER_REFRESH: u32 = 6;
/// minifb cannot tell the screen's size, so a small laptop's is assumed.
const SCREEN: Size = Size::new(1366, 768);

pub(super) struct WindowSystem {
    frames: u32,
}

impl WindowSystem {
    pub fn connect() -> Result<Self, WindowError> {
        Ok(Self { frames: 0 })
    }

    pub fn screen(&self) -> Size {
        SCREEN
    }

    /// These systems need to be told nothing about a new window.
    pub fn attach(&mut self, _: &minifb::Window) -> Result<(), WindowError> {
        Ok(())
    }

    pub fn events(&mut self) -> Result<WindowEvents, WindowError> {
        self.frames = (self.frames + 1) % FRAMES_PER_REFRESH;
        Ok(WindowEvents {
            uncovered: self.frames == 0,
            lost_focus: false,
        })
    }

    /// Returns false, as only whole frames can be sent here, through minifb.
    pub fn send_changes(&mut self, _: &Frame, _: &[Rect]) -> Result<bool, WindowError> {
        Ok(false)
    }

    /// Nothing is sent past minifb, so there is nothing to wait for.
    pub fn settle(&mut self) -> Result<(), WindowError> {
        Ok(())
    }
}
