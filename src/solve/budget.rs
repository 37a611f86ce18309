//! How much work a search may do: a time, or a count of steps that is the same on every machine.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

#[derive(Clone, Copy, Debug)]
enum Limit {
    Time { start: Instant, length: Duration },
    Steps(u64),
}

#[derive(Clone, Debug)]
pub struct Budget<'a> {
    limit: Limit,
    steps: u64,
    /// The share of the limit at which the current stage must stop.
    until: f64,
    cancelled: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    pub fn time(length: Duration, cancelled: &'a AtomicBool) -> Self {
        Self {
            limit: Limit::Time {
                start: Instant::now(),
                length,
            },
            steps: 0,
            until: 1.0,
            cancelled,
        }
    }

    /// Each kind of work is weighted so that a step takes about a nanosecond.
    pub fn steps(steps: u64, cancelled: &'a AtomicBool) -> Self {
        Self {
            limit: Limit::Steps(steps),
            steps: 0,
            until: 1.0,
            cancelled,
        }
    }

    /// Threads race, so only a search that need not be repeatable may use them.
    pub(super) fn allows_threads(&self) -> bool {
        matches!(self.limit, Limit::Time { .. })
    }

    pub(super) fn spend(&mut self, steps: usize) {
        self.steps += steps as u64;
    }

    /// The share that is gone; 1 is all of it.
    pub(super) fn used(&self) -> f64 {
        match self.limit {
            _ if self.cancelled.load(Ordering::Relaxed) => f64::INFINITY,
            Limit::Time { start, length } => start.elapsed().div_duration_f64(length),
            Limit::Steps(limit) => self.steps as f64 / limit as f64,
        }
    }

    pub(super) fn is_spent(&self) -> bool {
        self.used() >= self.until
    }

    /// Whether there is room for work that cannot be broken off.
    pub(super) fn can_afford(&self, steps: usize) -> bool {
        let whole = match self.limit {
            Limit::Time { length, .. } => length.as_nanos() as f64,
            Limit::Steps(limit) => limit as f64,
        };
        self.used() + steps as f64 / whole < self.until
    }

    /// Runs a stage that may use this share of what is left.
    pub(super) fn stage<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, used) = (self.until, self.used().min(self.until));
        self.until = used + (outer - used) * share;
        let result = work(self);
        self.until = outer;
        result
    }

    /// Holds back this share of the whole for work that must follow.
    pub(super) fn reserve(&mut self, share: f64) {
        self.until -= share.min(self.until);
    }
}
