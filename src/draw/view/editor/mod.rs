//! What the editor's screen shows.

mod control;
mod framing;
mod screen;

pub use control::{Control, ToolKind, brushes};
pub use framing::Framing;
pub use screen::{ButtonStates, EditorView, Explanation};
