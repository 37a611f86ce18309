//! One file that carries all of a user's saves to another computer, or to or from a browser.

mod format;
mod games;
mod merge;
mod summary;

pub use format::{Parcel, read_parcel};
pub(super) use merge::merge;
pub use summary::{Counts, Imported};
