//! The screens.

pub use super::{ending::ending_screen, menu::menu_screen, screen::game_screen};
