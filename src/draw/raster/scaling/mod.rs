//! The art at the sizes at which it is drawn. Start at `scaled_art.rs`.

mod rows;
mod scaled_art;
mod sprite;
mod stretcher;
mod tile_sheet;

pub(super) use rows::each_scaled_row;
pub use rows::nearest;
pub(super) use scaled_art::ScaledArt;
pub(crate) use tile_sheet::{TileSheet, TileStyle};
