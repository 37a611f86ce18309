//! When to present on Windows and macOS, where frames can be sent only whole, through minifb.

use super::error::WindowError;
use crate::draw::Canvas;

/// Nothing says when the window is uncovered, so it is presented at least this often.
const FRAMES_PER_REFRESH: u32 = 6;

#[derive(Default)]
pub(super) struct WholeFrames {
    skipped: u32,
}

impl WholeFrames {
    /// Has minifb show the canvas, unless that has not changed and was shown a moment ago.
    pub fn present(
        &mut self,
        window: &mut minifb::Window,
        canvas: &Canvas,
    ) -> Result<(), WindowError> {
        self.skipped += 1;
        if canvas.changes().is_empty() && self.skipped < FRAMES_PER_REFRESH {
            return Ok(());
        }
        self.skipped = 0;
        let size = canvas.size();
        let pixels = canvas.frame().pixels();
        Ok(window.update_with_buffer(pixels, size.width as usize, size.height as usize)?)
    }
}
