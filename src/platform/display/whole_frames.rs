//! When to present on Windows and macOS, where frames can be sent only whole, through minifb.

use crate::draw::Rect;

/// Nothing says when the window is uncovered, so it is presented at least this often.
const FRAMES_PER_REFRESH: u32 = 6;

#[derive(Default)]
pub(super) struct WholeFrames {
    skipped: u32,
}

impl WholeFrames {
    /// Whether a frame with these changes may go unpresented.
    pub fn may_skip(&mut self, changes: &[Rect]) -> bool {
        self.skipped += 1;
        changes.is_empty() && self.skipped < FRAMES_PER_REFRESH
    }

    pub fn note_presented(&mut self) {
        self.skipped = 0;
    }
}
