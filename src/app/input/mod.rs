//! From keys, the pointer and fingers to actions. No key is named anywhere else in the app.

mod action;
mod bindings;
mod editor_bindings;
mod event;
mod gesture;
mod held;
mod key;
mod keymap;
mod pad;
mod pointer;
mod touch;

pub use action::{Action, Scope};
pub use event::InputEvent;
pub use gesture::{Gesture, PointerButton};
pub use held::HeldKeys;
pub use key::{Key, KeyboardLayout, PadButton};
pub use keymap::{Keymap, Meaning, Offer, button_action, dock, placeholders};
pub use pointer::Pointer;
pub use touch::{FingerCommand, FingerEvent, FingerPhase, Fingers, Surface};
