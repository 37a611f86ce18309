//! What the game keeps for a user between runs: bests, unfinished games and settings.

mod bests;
mod folder;
mod settings;
mod unfinished;
mod versioned;

pub use bests::{Bests, Offered};
pub use folder::Saves;
