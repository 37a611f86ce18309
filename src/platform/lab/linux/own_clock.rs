//! Telling a program that hangs from one that is only waiting for a processor.

use std::time::Duration;

use super::processes::{Pid, is_napping, processor_time, wants_to_run};

/// The gaps before the first looks are short, as most runs are over at once.
const FIRST_GAP_MILLIS: [u64; 6] = [1, 1, 2, 2, 4, 4];
const USUAL_GAP_MILLIS: u64 = 8;
/// No more of the program's time is counted for one look, even if we were held up for longer.
const LONGEST_PULSE: Duration = Duration::from_millis(50);
/// A run that has had this many looks, which takes minutes, is getting no time of its own.
const MOST_LOOKS: usize = 40_000;

/// Measures the time in which a program ran, or slept by its own choice.
#[derive(Default)]
pub(super) struct OwnClock {
    looks: usize,
    processor_time: Duration,
    was_asleep: bool,
    /// Time that is not yet reported, being under a millisecond.
    remainder: Duration,
}

/// What a program did between two looks.
pub(super) struct Reading {
    pub own_millis: u32,
    /// Whether it did nothing but wait for input.
    pub is_idle: bool,
}

impl OwnClock {
    pub fn is_starved(&self) -> bool {
        self.looks > MOST_LOOKS
    }

    /// How long to wait before the next look.
    pub fn gap(&self) -> Duration {
        let millis = FIRST_GAP_MILLIS.get(self.looks);
        Duration::from_millis(*millis.unwrap_or(&USUAL_GAP_MILLIS))
    }

    /// Looks at the processes after `gap` was waited for and `elapsed` really passed.
    pub fn look(&mut self, processes: &[Pid], gap: Duration, elapsed: Duration) -> Reading {
        self.looks += 1;
        let is_asleep = !processes.iter().copied().any(wants_to_run);
        let total: Duration = processes.iter().copied().map(processor_time).sum();
        let used = total.saturating_sub(self.processor_time);
        self.processor_time = total;

        let slept = if is_asleep { gap } else { Duration::ZERO };
        self.remainder += used.max(slept).min(elapsed).min(LONGEST_PULSE);
        let own_millis = self.remainder.as_millis() as u32;
        self.remainder -= Duration::from_millis(own_millis.into());

        let is_idle = is_asleep
            && self.was_asleep
            && used.is_zero()
            && !processes.iter().copied().any(is_napping);
        self.was_asleep = is_asleep;
        Reading {
            own_millis,
            is_idle,
        }
    }
}
