//! The level editor.

mod judge;
mod keeping;
mod screen;
mod tools;

pub use judge::Judge;
pub use keeping::{
    Draft, EditRequest, Editing, Home, Keeper, LeftDraft, OwnLevel, OwnWork, SaveOutcome, Work,
};
pub use screen::EditorScreen;
