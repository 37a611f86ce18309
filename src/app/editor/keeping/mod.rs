//! How the editor's work is kept: saves, drafts, and the questions that come with them.
//!
//! `keeper.rs` is the place to start reading.

mod decisions;
mod drafter;
mod editing;
mod keeper;
mod messages;
mod panels;
mod replies;
mod watching;
mod words;
mod work;

pub use editing::Editing;
pub use keeper::Keeper;
pub use messages::{EditRequest, Exported, SaveOutcome};
pub use panels::OptionsScreen;
pub use words::flags_line;
pub use work::{Draft, Home, LeftDraft, OwnLevel, OwnWork, Work};
