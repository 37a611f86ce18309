//! Sixty ticks a second, without drift. minifb's own limiter runs slow and never catches up.

use std::time::{Duration, Instant};

use crate::app::TICKS_PER_SECOND;

/// After a longer stall the lost time is let go: a player cannot dodge in fast-forward.
const MAX_CATCH_UP: u32 = 6;
const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

pub struct Clock {
    /// When the next tick is due.
    next: Instant,
}

impl Clock {
    pub fn start() -> Self {
        Self {
            next: Instant::now() + TICK,
        }
    }

    /// When a tick will be due, if this many before it are skipped.
    pub fn deadline_after(&self, skipped: u32) -> Instant {
        self.next + TICK * skipped
    }

    /// Takes up to `most` of the ticks that are due, without sleeping, and returns how many.
    pub fn take_due(&mut self, most: u32) -> u32 {
        let due = self.ticks_due().min(most);
        self.next += TICK * due;
        due
    }

    /// Sleeps until a tick is due, and returns how many are.
    pub fn wait(&mut self) -> u32 {
        std::thread::sleep(self.next.saturating_duration_since(Instant::now()));
        let due = self.ticks_due();
        if due > MAX_CATCH_UP {
            *self = Self::start();
            return 1;
        }
        self.next += TICK * due;
        due
    }

    fn ticks_due(&self) -> u32 {
        match Instant::now().checked_duration_since(self.next) {
            Some(late) => 1 + late.div_duration_f64(TICK) as u32,
            None => 0,
        }
    }
}
