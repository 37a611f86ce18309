//! What branch and cut needs of a linear programme.
//!
//! A *relaxation* allows every tour, and also fractions of tours, so its optimum is a bound. A
//! *cut* is a further row that rules out some of those fractions.

use std::hash::Hash;

use crate::solve::{
    budget::Budget,
    tour::{best_tour::BestTour, lp::LinearProgramme},
};

/// The discounts on all the columns of a tour add up to less than this many moves.
const MAX_TOTAL_DISCOUNT: f64 = 0.1;

/// A linear programme whose whole solutions are tours, once no cut rules them out.
pub(in crate::solve::tour) trait Relaxation {
    type Row;
    type Column: Copy + Eq + Hash;

    fn lp(&mut self) -> &mut LinearProgramme<Self::Row, Self::Column>;

    /// Adds cuts that the last solution breaks, and returns whether there were any. A whole
    /// solution that is no tour always gets one. Unless it is `thorough`, it may look for no more.
    fn add_cuts(&mut self, thorough: bool, budget: &mut Budget) -> bool;

    /// The last solution as a tour, which it is if it has no fraction and breaks no cut.
    fn whole_tour(&self) -> Option<Vec<usize>>;

    /// Tells the other methods what they can use of the last solution.
    fn share(&self, _: &BestTour, _: &Budget) {}
}

/// A tiny amount to take from a column's cost, if a tour uses at most `count` columns. It differs
/// with `number`: on a grid many costs tie, and ties would stall the simplex method.
pub(in crate::solve::tour) fn discount(number: usize, count: usize) -> f64 {
    scatter(number as u64) * MAX_TOTAL_DISCOUNT / count as f64
}

/// A fraction from 0 to 1 that looks random, and is always the same for the same number.
fn scatter(number: u64) -> f64 {
    // Multiplying by large odd numbers stirs every bit into the highest ones.
    const STIRS: [u64; 2] = [0x9e37_79b9_7f4a_7c15, 0xbf58_476d_1ce4_e5b9];
    const TURN: u32 = 23;
    const KEPT_BITS: u32 = 16;
    let stirred = number
        .wrapping_mul(STIRS[0])
        .rotate_left(TURN)
        .wrapping_mul(STIRS[1]);
    (stirred >> (u64::BITS - KEPT_BITS)) as f64 / f64::from(1 << KEPT_BITS)
}
