//! What the user has made in the editor: levels of their own, and drafts of unsaved work.

mod drafts;
mod levels;
mod listing;
mod work;

pub use drafts::Drafts;
pub(super) use levels::{
    NewLevels, delete as delete_own_level, rename as rename_own_level,
    restore as restore_own_level, save as save_own_level,
};
pub(super) use listing::list as list_own_work;
pub(super) use work::LevelFile;
