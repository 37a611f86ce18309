//! The screens of the daily puzzle and the endless run.

mod making;
mod order;
mod puzzle;

pub use making::{edit_daily, open_daily, open_endless};
