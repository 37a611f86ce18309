//! The screens of the daily puzzle and the endless run.

mod puzzle;

pub use puzzle::{open_daily, open_endless};
