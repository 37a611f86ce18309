//! The shortest tour and the highest bound so far, which every method and thread shares.
//!
//! It also passes on *sketches*: the fractional tours that turn up in the search for a bound. They
//! have the broad shape of the shortest tour, which is what small changes to a tour cannot find.

use std::sync::{
    Mutex,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use super::{
    distances::{Distances, EXIT, START},
    link::UsedLink,
};
use crate::solve::budget::Budget;

/// On a grid, all routes between two cells have the same parity. So a shorter tour is shorter by
/// at least this much.
pub(super) const LEAST_SAVING: u32 = 2;
/// This is far above the rounding error of any sum that gives a bound.
const ROUNDING_MARGIN: f64 = 1e-3;

/// Only the latest sketches are kept.
const MAX_SKETCHES: usize = 20;

/// Raises `bound` by one if that is needed to give it the parity of a route of this length.
pub(super) fn match_parity(bound: u32, length: u32) -> u32 {
    if bound % 2 == length % 2 {
        bound
    } else {
        bound + 1
    }
}

pub(super) struct BestTour<'a> {
    pub distances: &'a Distances,
    tour: Mutex<Vec<usize>>,
    length: AtomicU32,
    bound: AtomicU32,
    sketches: Mutex<Vec<Vec<UsedLink>>>,
}

impl<'a> BestTour<'a> {
    /// Starts with the coins in the order of their numbers.
    pub fn new(distances: &'a Distances) -> Self {
        let mut tour = vec![EXIT, START];
        tour.extend(distances.coins());
        Self {
            distances,
            length: AtomicU32::new(distances.tour_length(&tour)),
            tour: Mutex::new(tour),
            bound: AtomicU32::new(0),
            sketches: Mutex::default(),
        }
    }

    pub fn length(&self) -> u32 {
        self.length.load(Relaxed)
    }

    /// No tour is shorter than this.
    pub fn bound(&self) -> u32 {
        self.bound.load(Relaxed)
    }

    /// Whether the tour is known to be the shortest.
    pub fn is_proven(&self) -> bool {
        self.bound() >= self.length()
    }

    /// Whether there is nothing left to find, or no budget to find it with.
    pub fn ends_search(&self, budget: &Budget) -> bool {
        self.is_proven() || budget.is_spent()
    }

    /// The points in order: the exit, the start, then the coins.
    pub fn tour(&self) -> Vec<usize> {
        self.tour.lock().expect("no holder panics").clone()
    }

    /// Keeps `tour` if it is shorter. It may begin anywhere and run either way.
    pub fn offer(&self, tour: &[usize]) {
        let length = self.distances.tour_length(tour);
        let mut best = self.tour.lock().expect("no holder panics");
        if length < self.length() {
            best.copy_from_slice(tour);
            put_exit_and_start_first(&mut best);
            self.length.store(length, Relaxed);
        }
    }

    /// Records that every tour that is shorter than the best so far has at least this length.
    pub fn raise_bound(&self, bound: f64) {
        let bound = self.round_up(bound).min(self.length());
        self.bound.fetch_max(bound, Relaxed);
    }

    pub fn add_sketch(&self, sketch: Vec<UsedLink>) {
        let mut sketches = self.sketches.lock().expect("no holder panics");
        sketches.insert(0, sketch);
        sketches.truncate(MAX_SKETCHES);
    }

    /// A sketch, if there is any: the newest for an `age` of 0, and the oldest for 1.
    pub fn sketch(&self, age: f64) -> Option<Vec<UsedLink>> {
        let sketches = self.sketches.lock().expect("no holder panics");
        let oldest = sketches.len().checked_sub(1)?;
        Some(sketches[(age * oldest as f64).round() as usize].clone())
    }

    /// The shortest length that a tour can have if it is no less than `bound`.
    fn round_up(&self, bound: f64) -> u32 {
        // The cast turns NaN into 0, and infinity into the largest number.
        let whole = (bound - ROUNDING_MARGIN).ceil() as u32;
        match_parity(whole.min(u32::MAX - 1), self.length())
    }
}

/// Turns a tour round, without changing its links, so that it begins with its closing link.
fn put_exit_and_start_first(tour: &mut [usize]) {
    let exit = tour.iter().position(|&point| point == EXIT);
    tour.rotate_left(exit.expect("a tour has every point"));
    if tour[1] != START {
        tour[1..].reverse();
    }
}
