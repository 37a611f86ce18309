//! The maze alone.

pub use super::{screen::picture, still::faults};
