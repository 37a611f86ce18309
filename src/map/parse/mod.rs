//! The two halves of validation: scanning a text into a grid, and then walking that grid.

mod outline;
mod paths;
mod plain_run;
mod scan;

pub(super) use paths::path_faults;
pub(super) use scan::{Parsed, scan};
