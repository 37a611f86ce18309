//! A seed to a map that can be won. Knows no windows or files.
//!
//! `steps` is the place to start reading: it checks a `Recipe`, digs a maze or caves out of solid
//! rock, and furnishes the floor. `puzzle` makes small maps with terrain in another way.

mod caves;
mod draft;
mod error;
mod furnish;
mod maze;
mod patrols;
mod puzzle;
mod recipe;
mod rng;
mod steps;

pub use error::GenerateError;
pub use puzzle::{Difficulty, Puzzle, PuzzleRecipe, make_puzzle};
pub use recipe::{MapStyle, Recipe};
pub use steps::generate;
