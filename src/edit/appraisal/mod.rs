//! What can be said of a document: at once its faults, and then what the solver finds.
//!
//! `appraisal.rs` is the place to start reading.

#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod appraisal;
mod flaws;
mod idle;
mod inquiry;
mod plainness;

pub use appraisal::{Appraisal, Challenge};
pub use flaws::{FaultyDrawing, Flaws};
pub use idle::IdleTiles;
pub use inquiry::{Discovery, Inquiry, ParRoute};
pub use plainness::{NonPlainFeature, non_plain_features};
