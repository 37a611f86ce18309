//! The sound effects, synthesised from a few notes each.

mod cue;
mod note;
mod terrain;

pub use cue::Cue;
pub use note::SAMPLE_RATE;
