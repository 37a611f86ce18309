//! The level editor.

mod judge;
mod keeping;
mod screen;
mod tools;

pub use judge::Judge;
pub(super) use judge::fault_remarks;
pub use judge::{marks_of_document, marks_of_grid};
pub use keeping::{
    Draft, EditRequest, Editing, Exported, Home, Keeper, LeftDraft, OptionsScreen, OwnLevel,
    OwnWork, SaveOutcome, Work, flags_line,
};
pub use screen::EditorScreen;
