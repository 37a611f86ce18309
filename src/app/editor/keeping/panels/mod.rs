//! The panels in which the user decides what becomes of a level.

mod name_field;
mod naming;
mod options;
mod prompt;
pub(super) mod prompts;
mod settings;

pub(super) use naming::NamingScreen;
pub use options::OptionsScreen;
pub(super) use prompt::{Decision, DecisionSlot, Prompt, PromptScreen};
pub(super) use settings::SettingsScreen;
