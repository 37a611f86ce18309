//! From keys to actions. No key is named anywhere else in the app.

mod action;
mod bindings;
mod held;
mod key;
mod keymap;

pub use action::{Action, Scope};
pub use held::HeldKeys;
pub use key::{Key, KeyEvent};
pub use keymap::{Keymap, Offer};
