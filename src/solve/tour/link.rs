//! A link between two points, and its part in a fractional tour.

/// Weights that differ by less than this are the same.
pub(super) const ROUNDING_ERROR: f64 = 1e-6;

/// Two points, the lower first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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

    pub fn ends(self) -> [usize; 2] {
        [self.low, self.high]
    }
}

/// A link, and how much of it a fractional tour uses.
#[derive(Clone, Copy)]
pub(super) struct UsedLink {
    pub link: Link,
    pub weight: f64,
}

impl UsedLink {
    /// How far its weight is from the nearer of 0 and 1.
    pub fn fraction(&self) -> f64 {
        self.weight.min(1.0 - self.weight)
    }

    pub fn is_mostly_used(&self) -> bool {
        self.weight > 0.5
    }

    pub fn is_whole(&self) -> bool {
        self.weight > 1.0 - ROUNDING_ERROR
    }
}
