//! On Windows and macOS, minifb does everything.

use super::{News, WindowError};
use crate::draw::{Frame, Rect, Size};

/// Nothing says when the window is uncovered, so it is presented whole this often, in frames.
const REFRESH: u32 = 6;

pub(super) struct Desktop {
    frames: u32,
}

impl Desktop {
    pub fn connect() -> Result<Self, WindowError> {
        Ok(Self { frames: 0 })
    }

    /// minifb cannot tell, so this is a small laptop's.
    pub fn screen(&self) -> Size {
        Size::new(1366, 768)
    }

    pub fn attach(&mut self, _: &minifb::Window) -> Result<(), WindowError> {
        Ok(())
    }

    pub fn news(&mut self) -> Result<News, WindowError> {
        self.frames = (self.frames + 1) % REFRESH;
        Ok(News {
            uncovered: self.frames == 0,
            lost_focus: false,
        })
    }

    pub fn send(&mut self, _: &Frame, _: &[Rect]) -> Result<bool, WindowError> {
        Ok(false)
    }

    pub fn settle(&mut self) -> Result<(), WindowError> {
        Ok(())
    }
}
