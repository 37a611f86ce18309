//! Whole screens. Each asks [`layout`] where everything goes, and then only adds colour and art.

mod bar;
mod dock;
mod editor;
mod ending;
mod game;
mod keys;
pub mod layout;
mod menu;
mod panel;
mod surroundings;
mod tally;
mod target;

pub use editor::{editor_screen, modal_panel};
pub use ending::ending_screen;
pub use game::game_screen;
pub use menu::{bad_map_screen, faults_in_sight, gallery_screen, home_screen};
pub use surroundings::draw_backdrop;
pub use target::{
    Target, bad_map_target, editor_target, ending_target, gallery_target, game_target, home_target,
    modal_target,
};
