//! How the editor's work is kept: saves, drafts, and the questions that come with them.
//!
//! `keeper.rs` is the place to start reading.

mod answers;
mod drafter;
mod editing;
mod keeper;
mod messages;
mod name_field;
mod naming;
mod options;
mod prompt;
mod questions;
mod settings;
mod words;
mod work;

pub use editing::Editing;
pub use keeper::Keeper;
pub use messages::{EditRequest, Exported, SaveOutcome};
pub use options::OptionsScreen;
pub use words::flags_line;
pub use work::{Draft, Home, LeftDraft, OwnLevel, OwnWork, Work};
