//! Branch and cut, on any linear programme whose whole solutions are tours.

mod relaxation;
mod search;

pub(super) use relaxation::{Relaxation, discount};
pub(super) use search::search;
