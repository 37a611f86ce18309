//! Painting the menu's pages.

mod bad_map;
mod frames;
mod gallery;
mod home;

pub use bad_map::{bad_map_screen, faults_in_sight};
pub use gallery::gallery_screen;
pub use home::home_screen;
