//! Pits, cracked floor, ice, crates, plates and gates. Start at `layer.rs`.

mod crates;
mod gates;
mod ground;
mod layer;

pub(super) use layer::{draw_terrain_at_rest, draw_terrain_in_play};
