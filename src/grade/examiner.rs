//! What every part of the exam shares: the lab, the exercise, and whose turn it is to run.

use std::sync::{
    RwLock,
    atomic::{AtomicUsize, Ordering},
};

use rayon::prelude::*;

use super::{
    lab::{Lab, Launch, Stop},
    patience::{Patience, Timing},
    session::{Session, Turn},
};
use crate::map::Rules;

/// Which exercise the program answers, and how far to look.
#[derive(Clone, Copy, Debug, Default)]
pub struct Exercise {
    pub rules: Rules,
    /// Older versions asked for no path check, and allowed several exits and players.
    pub is_old: bool,
    pub checks_leaks: bool,
}

pub(super) struct Examiner<'a> {
    lab: &'a dyn Lab,
    pub exercise: Exercise,
    pub quick: Patience,
    pub full: Patience,
    /// Is told of each further part of the work that is done.
    pub advance: &'a (dyn Fn(u64) + Sync),
    turns: RwLock<()>,
    runs: AtomicUsize,
}

impl<'a> Examiner<'a> {
    pub fn new(lab: &'a dyn Lab, exercise: Exercise, advance: &'a (dyn Fn(u64) + Sync)) -> Self {
        Self {
            lab,
            exercise,
            quick: Patience::QUICK,
            full: Patience::FULL,
            advance,
            turns: RwLock::new(()),
            runs: AtomicUsize::new(0),
        }
    }

    /// Fits the waits to a program that has been seen to take this long.
    pub fn allow_for(&mut self, timing: Timing) {
        self.quick = self.quick.allowing(timing);
        self.full = self.full.allowing(timing);
    }

    /// Starts the program when its turn comes. A thread must have only one session at a time.
    pub fn start(&self, launch: &Launch, patience: Patience) -> Result<Session<'_>, Stop> {
        let turn = if patience.is_alone {
            Turn::Alone(self.turns.write().expect("no run panics"))
        } else {
            Turn::Shared(self.turns.read().expect("no run panics"))
        };
        self.runs.fetch_add(1, Ordering::Relaxed);
        let patience = if launch.under_valgrind {
            patience.under_valgrind()
        } else {
            patience
        };
        Ok(Session::new(self.lab.start(launch)?, patience, turn))
    }

    /// Does `work` on all the items at once, which is worth `parts` of the progress.
    pub fn side_by_side<T: Sync, R: Send>(
        &self,
        items: &[T],
        parts: u64,
        work: impl Fn(&T) -> Result<R, Stop> + Sync,
    ) -> Result<Vec<R>, Stop> {
        if items.is_empty() {
            (self.advance)(parts);
        }
        let one = |item| {
            let result = work(item);
            (self.advance)(parts / items.len() as u64);
            result
        };
        items.par_iter().with_max_len(1).map(one).collect()
    }

    pub fn runs(&self) -> usize {
        self.runs.load(Ordering::Relaxed)
    }
}
