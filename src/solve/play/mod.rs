//! Keys that win under the real rules, enemies included.

mod evade;
mod guide;
mod solution;
mod stages;

pub use solution::{NoSolution, Solution, solve};
