//! The world in which the board stands. Start at `surroundings.rs`.

mod dim_floor;
mod landscape;
mod silhouette;
mod surroundings;

pub(crate) use silhouette::Silhouette;
pub(crate) use surroundings::{draw_around_board, fill_with_backdrop};
