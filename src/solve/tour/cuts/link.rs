//! A link between two points, and what it costs in the linear programme.

use crate::solve::tour::distances::Distances;

/// The discounts on all the links of a tour add up to less than this many moves.
const MAX_TOTAL_DISCOUNT: f64 = 0.1;

/// Two points, the lower first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Link {
    pub low: usize,
    pub high: usize,
}

impl Link {
    pub fn between(a: usize, b: usize) -> Self {
        Self {
            low: a.min(b),
            high: a.max(b),
        }
    }

    /// Its length, less a tiny discount that differs from link to link. On a grid many links tie,
    /// and ties would stall the simplex method.
    pub fn cost(self, distances: &Distances) -> f64 {
        let points = distances.count();
        let number = self.low * points + self.high;
        let discount = scatter(number as u64) * MAX_TOTAL_DISCOUNT / points as f64;
        f64::from(distances.at_least(self.low, self.high)) - discount
    }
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
