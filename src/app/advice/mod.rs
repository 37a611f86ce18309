//! The solver's side of the coach and of hints: what can still be had in a game, and where it was
//! lost. All of it runs away from the frames. Start reading at `prospect.rs`.

mod goal;
mod hint_search;
mod played_run;
mod prospect;
mod retrace;
mod review;

pub use goal::Goal;
pub(super) use hint_search::find_hint;
pub use played_run::PlayedRun;
pub use prospect::{Prospect, WayBack};
pub use review::Review;
