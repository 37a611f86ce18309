//! What stands in for keys while touch is in use.

mod buttons;
mod dock;

pub(super) use buttons::ButtonRow;
pub use dock::{DockButtonLayout, DockLayout};
