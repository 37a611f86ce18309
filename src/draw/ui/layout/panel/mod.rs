//! A box over the game: a heading, lines of text, a table of keys, and keys at the foot.

mod field;
mod keys;
mod measured;
mod placed;
mod position;
mod spacing;

pub use placed::PanelLayout;
pub(super) use position::{Avoid, boxed_panel, slim_panel};
