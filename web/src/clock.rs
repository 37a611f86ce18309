//! Sixty ticks a second, however often the browser asks for a frame.

use so_long::app::TICKS_PER_SECOND;

/// After a longer stall the lost time is let go: a player cannot dodge in fast-forward.
const MAX_CATCH_UP: f64 = 6.0;

#[derive(Default)]
pub struct Clock {
    last_frame_ms: f64,
    /// The part of a tick by which the game is behind. It is negative if the game is ahead.
    owed: f64,
}

impl Clock {
    /// How many ticks are due in the frame that is shown at `now_ms`.
    pub fn ticks_due(&mut self, now_ms: f64) -> u32 {
        self.owed += (now_ms - self.last_frame_ms) * f64::from(TICKS_PER_SECOND) / 1000.0;
        self.last_frame_ms = now_ms;
        if self.owed > MAX_CATCH_UP {
            self.owed = 1.0;
        }
        // Rounding gives each frame of a 60 Hz display one tick, though their times jitter.
        let due = self.owed.round().max(0.0);
        self.owed -= due;
        due as u32
    }
}
