//! The ways in which play changes a board, and the log that lets any of them be taken back.

mod change;
mod fingerprint;
mod log;
mod pieces;

pub use change::BoardChange;
pub use fingerprint::Fingerprint;
pub(super) use log::{Bookmark, ChangeLog};
pub(super) use pieces::Pieces;
