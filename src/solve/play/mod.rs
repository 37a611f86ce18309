//! Keys that win under the real rules, enemies included.

mod evade;
mod solution;

pub use solution::{NoSolution, Solution, solve};
