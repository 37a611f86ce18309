//! The random choices that shape a map.
//!
//! They use only whole numbers from a stream that never changes, so a seed means the same map on
//! every machine. One choice more or less, anywhere in the generator, changes that map.

use rand_pcg::{Pcg32, rand_core::Rng as _};

pub(super) struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0))
    }

    /// A number from 0 up to, but not including, `limit`.
    pub fn below(&mut self, limit: usize) -> usize {
        // The 32 random bits are a fraction of 2^32, and this takes that fraction of `limit`.
        ((u64::from(self.0.next_u32()) * limit as u64) >> 32) as usize
    }

    /// Answers yes `odds` times in a hundred.
    pub fn percent(&mut self, odds: usize) -> bool {
        self.below(100) < odds
    }

    /// Any one item, unless there are none.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        let index = self.below(items.len());
        items.get(index).copied()
    }

    /// Removes and returns any one item, unless there are none.
    pub fn take<T>(&mut self, items: &mut Vec<T>) -> Option<T> {
        if items.is_empty() {
            return None;
        }
        let index = self.below(items.len());
        Some(items.swap_remove(index))
    }
}
