//! The level editor.

mod judge;
mod keeping;
mod screen;
mod tools;

pub(super) use judge::fault_remarks;
pub use judge::{Judge, marks_of_document, marks_of_grid};
pub use keeping::{
    Draft, EditRequest, Editing, Exported, Home, LeftDraft, OptionsScreen, OwnLevel, OwnWork,
    SaveOutcome, Work, flags_line,
};
pub use screen::EditorScreen;
