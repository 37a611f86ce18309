//! One map being played. `attempt.rs` holds its state, and each other file one of its jobs.

#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod attempt;
mod commands;
mod replies;
mod sharing;
mod showing;
mod ticking;

pub use attempt::Attempt;
