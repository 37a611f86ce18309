//! What the game keeps for a user between runs: bests, unfinished games, daily puzzles, endless
//! runs, settings, and what they have made in the editor.

mod bests;
mod bookmark;
mod daily;
mod endless;
mod folder;
mod made;
mod parcel;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod saves;
mod settings;
mod storage;
mod unfinished;
mod versioned;

pub use bests::{Bests, Offered};
pub use made::Drafts;
pub use parcel::{Counts, Imported, Parcel, read_parcel};
pub use saves::Saves;
pub use storage::Storage;
