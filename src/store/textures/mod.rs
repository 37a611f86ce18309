//! Other people's art: which files stand for which textures, and how they are made to fit.
//!
//! `folder.rs` is the place to start reading for `--textures`, and `listed.rs` for a `pack.toml`.

mod background;
mod choice;
mod fitting;
mod folder;
mod gaps;
mod guess;
mod listed;
mod listing;
mod loader;
mod meaning;
mod names;
mod report;
mod vocabulary;

pub use folder::read_textures;
pub(super) use gaps::MOST_FRAMES;
pub use listed::{ListedFile, ListedTexture};
pub(super) use listed::{locate, read_listed_textures};
pub(super) use loader::TextureLoader;
pub use loader::{TexturePack, WINDOW_CELL};
pub(super) use names::listable_names;
