//! The player and the enemies. Start at `layer.rs`.

mod enemies;
mod figure;
mod layer;
mod player;

pub(super) use figure::Figure;
pub(super) use layer::draw_figures;
