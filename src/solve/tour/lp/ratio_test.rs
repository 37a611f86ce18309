//! Harris's ratio test, which chooses the variable that enters the basis.
//!
//! A basic variable is out of bounds by some *excess*. Another variable's *effect* is how fast it
//! moves that one, and its *ratio* is its reduced cost for each unit of effect. The least ratio is
//! the cheapest way to remove the excess. Of the variables that nearly tie for it, the test takes
//! the one with the largest effect, because dividing by a small effect magnifies rounding errors.

use super::variables::{TOLERANCE, Variable, VariableId};

/// A reduced cost may be this much too high, and still tie.
const NEAR_TIE: f64 = TOLERANCE / 10.0;
/// There are seldom more candidates than this, so their list seldom has to grow.
const USUAL_CANDIDATES: usize = 64;

/// A variable that could enter, with the sizes of its reduced cost and its effect.
struct EnteringCandidate {
    id: VariableId,
    cost: f64,
    effect: f64,
}

pub(super) struct RatioTest {
    excess: f64,
    /// The highest ratio that ties with the least so far.
    max_ratio: f64,
    candidates: Vec<EnteringCandidate>,
}

impl RatioTest {
    pub fn new(excess: f64) -> Self {
        Self {
            excess,
            max_ratio: f64::INFINITY,
            candidates: Vec::with_capacity(USUAL_CANDIDATES),
        }
    }

    /// Notes a variable if it can lessen the excess, and about as cheaply as any so far.
    #[inline]
    pub fn consider(&mut self, id: VariableId, variable: &Variable, effect: f64) {
        let is_usable = effect.abs() > TOLERANCE && variable.can_move();
        if !is_usable {
            return;
        }
        let must_rise = effect * self.excess > 0.0;
        let can_rise = variable.value == variable.low;
        if must_rise != can_rise {
            return;
        }
        let cost = variable.reduced_cost.abs();
        let effect = effect.abs();
        if cost <= self.max_ratio * effect {
            self.max_ratio = self.max_ratio.min((cost + NEAR_TIE) / effect);
            self.candidates.push(EnteringCandidate { id, cost, effect });
        }
    }

    /// Of the variables that tie for the least ratio, the one with the largest effect.
    pub fn winner(&self) -> Option<VariableId> {
        self.candidates
            .iter()
            .filter(|candidate| candidate.cost <= self.max_ratio * candidate.effect)
            .max_by(|a, b| a.effect.total_cmp(&b.effect))
            .map(|candidate| candidate.id)
    }
}
