//! What the game keeps for a user between runs: bests, unfinished games, daily puzzles, endless
//! runs and settings.

mod bests;
mod bookmark;
mod daily;
mod endless;
mod folder;
mod settings;
mod unfinished;
mod versioned;

pub use bests::{Bests, Offered};
pub use folder::Saves;
