//! The level editor.

mod judge;
mod keeping;

pub use judge::Judge;
pub use keeping::{
    Draft, EditRequest, Editing, Home, Keeper, LeftDraft, OwnLevel, OwnWork, SaveOutcome, Work,
};
