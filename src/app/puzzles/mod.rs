//! The generated puzzles, which are the daily one and the endless run's, and how the player has
//! done at them.

mod book;
mod choice;
mod daily_log;
mod endless_log;
mod tip;

pub use book::{DailyStanding, EndlessStanding, PuzzleBook};
pub use choice::PuzzleChoice;
pub use daily_log::{DailyLog, DailyResult};
pub use endless_log::EndlessLog;
pub use tip::terrain_tip;
