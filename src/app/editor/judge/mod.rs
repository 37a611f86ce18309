//! Tells an author what is known of the map that is being drawn.

#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod judge;
mod marks;
mod words;

pub use judge::Judge;
pub use marks::{marks_of_document, marks_of_grid};
pub use words::fault_remarks;
