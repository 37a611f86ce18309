//! The levels that the menu offers, and how well each has been won.

mod classic;
mod endless;
mod level;
mod pack;
mod progress;
mod unfinished;

pub use endless::{EndlessRound, endless_map};
pub use level::Level;
pub use pack::Pack;
pub use progress::Progress;
pub use unfinished::UnfinishedGame;
