//! The shortest tour so far, shared by every search.

use std::sync::{
    Mutex,
    atomic::{AtomicU32, Ordering::Relaxed},
};

use super::distances::{Distances, EXIT, START};

pub(super) struct Best<'a> {
    pub distances: &'a Distances,
    tour: Mutex<Vec<usize>>,
    length: AtomicU32,
    bound: AtomicU32,
}

impl<'a> Best<'a> {
    /// Starts with the coins in the order of their numbers.
    pub fn new(distances: &'a Distances) -> Self {
        let tour: Vec<usize> = [EXIT, START]
            .into_iter()
            .chain(EXIT + 1..distances.count())
            .collect();
        let length = AtomicU32::new(distances.tour_length(&tour));
        Self {
            distances,
            tour: Mutex::new(tour),
            length,
            bound: AtomicU32::new(0),
        }
    }

    pub fn length(&self) -> u32 {
        self.length.load(Relaxed)
    }

    pub fn bound(&self) -> u32 {
        self.bound.load(Relaxed)
    }

    pub fn is_proven(&self) -> bool {
        self.bound() >= self.length()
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
            let exit = best
                .iter()
                .position(|&point| point == EXIT)
                .expect("a tour has every point");
            best.rotate_left(exit);
            if best[1] != START {
                best[1..].reverse();
            }
            self.length.store(length, Relaxed);
        }
    }

    /// The shortest length that a tour can have if it is no less than `bound`. On a grid, all
    /// routes between two cells have the same parity.
    pub fn round_up(&self, bound: f64) -> u32 {
        // The margin is far above the rounding error of any sum that gave `bound`. NaN becomes 0.
        let whole = ((bound - 1e-3).ceil() as u32).min(u32::MAX - 1);
        whole + ((whole ^ self.length()) & 1)
    }

    /// Records that no tour is shorter than both `bound` and the best so far.
    pub fn prove(&self, bound: f64) {
        self.bound
            .fetch_max(self.round_up(bound).min(self.length()), Relaxed);
    }

    /// Whether a tour of at least `bound` could still be an improvement.
    pub fn leaves_room(&self, bound: f64) -> bool {
        self.round_up(bound) < self.length()
    }
}
