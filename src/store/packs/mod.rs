//! Packs: folders of maps, each with an optional `pack.toml`. The built-in ones are read by the same
//! code as those on disk.
//!
//! `shelf.rs` is the place to start reading.

mod field;
mod folder;
mod forgive;
mod gather;
mod manifest;
mod mistake;
mod shelf;
mod source;
mod textures;
mod typography;

pub use folder::{
    MANIFEST_NAME, checked_pack_rules, folder_of, folder_to_search, is_manifest, manifest_text,
    manifest_within_limit, pack_rules, pack_textures, pack_theme,
};
pub use manifest::{ListedLevel, Manifest};
pub use mistake::{ManifestError, Mistake};
pub use shelf::Shelf;
pub use source::LevelSource;
