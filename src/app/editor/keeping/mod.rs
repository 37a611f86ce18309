//! How the editor's work is kept: saves, drafts, and the questions that come with them.
//!
//! `keeper.rs` is the place to start reading.

mod answers;
mod drafter;
mod editing;
mod keeper;
mod messages;
mod naming;
mod prompt;
mod questions;
mod words;
mod work;

pub use editing::Editing;
pub use keeper::Keeper;
pub use messages::{EditRequest, SaveOutcome};
pub use work::{Draft, Home, LeftDraft, OwnLevel, OwnWork, Work};
