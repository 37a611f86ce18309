//! Painting the editor. Start at `screen.rs`.

mod board;
mod buttons;
mod screen;

pub(super) use buttons::icon_of;
pub use screen::{editor_screen, modal_panel};
