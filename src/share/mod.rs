//! A level as one line of text to send to a friend. Knows no window, file or network.
//!
//! `shared.rs` is the place to start reading. `docs/sharing.md` states the format, which can never
//! change: a new one gets a new version, and this one stays readable.

mod contents;
mod envelope;
mod error;
mod limits;
mod shared;
mod site;
mod surroundings;

pub use error::ShareError;
pub use limits::{MAX_CELLS, MAX_CODE_LENGTH, MAX_TITLE_LENGTH, MAX_WIN_TICKS};
pub use shared::{Shared, WinToBeat};
pub use site::{BadSite, Site};
pub use surroundings::looks_like_a_code;
