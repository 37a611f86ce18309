//! Telling a program that hangs from one that is only waiting for a processor.

use std::time::Duration;

use super::processes::{self, Pid};

/// The first look comes soon, as most runs are over at once. The gap then doubles up to the second.
const FIRST_GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(8);
/// No more of the program's time is counted for one look, even if we were held up for longer.
const LONGEST_PULSE: Duration = Duration::from_millis(50);
/// A run that has had this many looks, which takes minutes, is getting no time of its own.
const MOST_LOOKS: u32 = 40_000;

/// Measures the time in which a program ran, or slept by its own choice.
#[derive(Default)]
pub(super) struct OwnClock {
    looks: u32,
    processor_time: Duration,
    was_asleep: bool,
    /// Time that is not yet reported, being under a millisecond.
    remainder: Duration,
}

impl OwnClock {
    pub fn is_starved(&self) -> bool {
        self.looks > MOST_LOOKS
    }

    /// How long to wait before the next look.
    pub fn gap(&self) -> Duration {
        FIRST_GAP
            .saturating_mul(1 << (self.looks / 2).min(8))
            .min(LONGEST_GAP)
    }

    /// Looks at the processes after `gap` was waited for and `elapsed` really passed, and gives
    /// their milliseconds, and whether they were idle.
    pub fn look(&mut self, processes: &[Pid], gap: Duration, elapsed: Duration) -> (u32, bool) {
        self.looks += 1;
        let is_asleep = !processes.iter().any(|pid| processes::wants_to_run(*pid));
        let total: Duration = processes
            .iter()
            .map(|pid| processes::processor_time(*pid))
            .sum();
        let used = total.saturating_sub(self.processor_time);
        self.processor_time = total;

        let slept = if is_asleep { gap } else { Duration::ZERO };
        self.remainder += used.max(slept).min(elapsed).min(LONGEST_PULSE);
        let millis = self.remainder.as_millis() as u32;
        self.remainder -= Duration::from_millis(millis.into());

        let is_idle = is_asleep
            && self.was_asleep
            && used.is_zero()
            && !processes.iter().any(|pid| processes::is_napping(*pid));
        self.was_asleep = is_asleep;
        (millis, is_idle)
    }
}
