//! A map that is being drawn, and what can be said of it. Knows no window, thread, file or clock.
//!
//! `document.rs` is the place to start reading.

mod appraisal;
mod area;
mod clip;
mod document;
mod encoding;
mod error;
mod history;
mod limits;
mod mend;
mod paint;
mod resize;
mod shapes;
mod sheet;

pub use appraisal::{
    Appraisal, Challenge, Discovery, FaultyDrawing, Flaws, IdleTiles, Inquiry, NonPlainFeature,
    ParRoute, non_plain_features,
};
pub use area::Area;
pub use clip::{Clip, Mirror};
pub use document::Document;
pub use error::{EditError, TooLargeToEdit};
pub use limits::{MAX_CELLS, MAX_FILE_BYTES, MAX_SIDE, is_within_limits};
pub use mend::can_mend;
pub use shapes::{box_outline, line};
