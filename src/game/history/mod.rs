//! A live game with its undo and redo, and all of that as keys, to be saved and taken up again.

mod checkpoint;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod history;
mod timeline;

pub use history::History;
pub use timeline::Timeline;
