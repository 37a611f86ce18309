//! A map and everything on it, seen through a camera. Start at `scene.rs`.

mod backdrop;
mod camera;
mod faults;
mod figures;
mod items;
mod joins;
mod marks;
mod minimap;
mod rhythm;
mod scene;
mod scenery;
mod still;
mod swatch;
mod terrain;
mod thumbnail;
mod walls_and_floor;

pub(super) use backdrop::{draw_around_board, fill_with_backdrop};
pub(super) use camera::ART_CELL;
pub use camera::Camera;
pub(super) use faults::draw_faults;
pub use faults::faults;
pub(super) use marks::Pins;
pub(super) use marks::{draw_board_marks, draw_par_route};
pub(super) use rhythm::{SCATTER_RANGE, beat, scatter};
pub(super) use scene::draw_scene;
pub use scene::picture;
pub(super) use still::{draw_still_over, draw_vista};
pub(super) use swatch::draw_swatch;
pub use thumbnail::draw_thumbnail;
