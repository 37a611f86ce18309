//! Small terrain puzzles, found by changing a map a little at a time and keeping what is better.
//!
//! `make` is the place to start reading. Thousands of maps are tried for each puzzle, so they are
//! played a whole move at a time on a board of bits. That also keeps a date's puzzle the same
//! however the solver is tuned.

mod appraisal;
mod bits;
mod board;
mod difficulty;
mod looks;
mod make;
mod mix;
mod mutate;
mod recipe;
mod search;
#[cfg(test)]
mod tests;
mod trim;

pub use difficulty::Difficulty;
pub use make::{Puzzle, make_puzzle};
pub use recipe::PuzzleRecipe;
