//! Pits, cracked floor, ice, crates, plates and gates: the tiles that change a step, or that a step
//! changes. Start reading at [`TerrainRules`].

mod pushed_crate;
mod rules;
mod wear;

pub use pushed_crate::PushedCrate;
pub use rules::TerrainRules;
pub(super) use wear::change_terrain;
