//! How much work a search may do: a time, or a count of steps that is the same on every machine.
//!
//! A search reports its work in *steps*, weighted so that each takes about a nanosecond, and asks
//! now and then whether it must stop. Par is counted in steps, so changing a weight can change a
//! map's par. A *stage* is a part of the search that may use only a share of what is left.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

#[derive(Clone, Copy, Debug)]
enum Allowance {
    Time { start: Instant, length: Duration },
    Steps(u64),
}

#[derive(Clone, Debug)]
pub struct Budget<'a> {
    allowance: Allowance,
    steps_spent: u64,
    /// The share of the allowance at which the current stage must stop.
    stage_end: f64,
    /// Another thread sets this to stop the search.
    cancelled: &'a AtomicBool,
}

impl<'a> Budget<'a> {
    /// A budget that runs out after this long.
    pub fn time(length: Duration, cancelled: &'a AtomicBool) -> Self {
        let start = Instant::now();
        Self::new(Allowance::Time { start, length }, cancelled)
    }

    /// A budget that runs out after this many steps, so the search always gives the same answer.
    pub fn steps(steps: u64, cancelled: &'a AtomicBool) -> Self {
        Self::new(Allowance::Steps(steps), cancelled)
    }

    fn new(allowance: Allowance, cancelled: &'a AtomicBool) -> Self {
        Self {
            allowance,
            steps_spent: 0,
            stage_end: 1.0,
            cancelled,
        }
    }

    /// Threads race, so only a search that need not be repeatable may use them. A browser has none.
    pub(super) fn allows_threads(&self) -> bool {
        cfg!(not(target_family = "wasm")) && matches!(self.allowance, Allowance::Time { .. })
    }

    /// Records work that was done.
    pub(super) fn spend(&mut self, steps: usize) {
        self.steps_spent += steps as u64;
    }

    /// The share of the allowance that is gone; 1 is all of it.
    pub(super) fn used(&self) -> f64 {
        if self.cancelled.load(Ordering::Relaxed) {
            return f64::INFINITY;
        }
        match self.allowance {
            Allowance::Time { start, length } => start.elapsed().div_duration_f64(length),
            Allowance::Steps(limit) => self.steps_spent as f64 / limit as f64,
        }
    }

    /// Whether the current stage must stop.
    pub(super) fn is_spent(&self) -> bool {
        self.used() >= self.stage_end
    }

    /// The share of the whole allowance that this many steps take.
    pub(super) fn share_of(&self, steps: usize) -> f64 {
        let all_steps = match self.allowance {
            Allowance::Time { length, .. } => length.as_nanos() as f64,
            Allowance::Steps(limit) => limit as f64,
        };
        steps as f64 / all_steps
    }

    /// Whether the current stage has room for work that cannot be broken off.
    pub(super) fn can_afford(&self, steps: usize) -> bool {
        self.used() + self.share_of(steps) < self.stage_end
    }

    /// Runs `work` as a stage that may use this share of what is left.
    pub(super) fn stage<T>(&mut self, share: f64, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer_end = self.stage_end;
        let start = self.used().min(outer_end);
        self.stage_end = start + (outer_end - start) * share;
        let result = work(self);
        self.stage_end = outer_end;
        result
    }

    /// Runs `work` as a stage that may use this many steps, if so many are left.
    pub(super) fn stage_of<T>(&mut self, steps: usize, work: impl FnOnce(&mut Self) -> T) -> T {
        let left = (self.stage_end - self.used()).max(f64::MIN_POSITIVE);
        self.stage((self.share_of(steps) / left).min(1.0), work)
    }

    /// Holds back this share of the whole allowance for work that must follow.
    pub(super) fn reserve(&mut self, share: f64) {
        self.stage_end -= share.min(self.stage_end);
    }
}
