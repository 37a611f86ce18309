//! The level editor.

mod judge;

pub use judge::Judge;
