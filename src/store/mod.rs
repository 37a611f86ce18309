//! Files: maps and their packs, replays, texture packs, pictures and what a user has saved. Knows no windows or command line.

mod animation;
mod error;
mod find;
mod images;
mod packs;
mod picture;
mod read;
mod saves;
mod textures;
mod vet;
mod watch;
mod write;

pub use animation::Animation;
pub use error::{StoreError, reason};
pub use find::{Found, GIT_FOLDER, find_maps, is_named_as_map};
pub use packs::{
    LevelSource, ListedLevel, MANIFEST_NAME, Manifest, ManifestError, Mistake, Shelf,
    checked_pack_rules, folder_of, folder_to_search, is_manifest, manifest_text,
    manifest_within_limit, pack_rules, pack_textures, pack_theme,
};
pub use picture::png;
pub use read::{
    fault_of, map_bytes, piped_map_bytes, read_map, read_map_to_play, read_replay, require_map_name,
};
pub use saves::{Bests, Counts, Drafts, Imported, Offered, Parcel, Saves, Storage, read_parcel};
pub use textures::{ListedFile, ListedTexture, TexturePack, WINDOW_CELL, read_textures};
pub use vet::{VettedMap, vet};
pub use watch::{Stamp, Watcher};
pub use write::{
    Destination, ExportFolder, FileKind, KeptAside, Lock, MapFile, Protection, Recorder,
};
