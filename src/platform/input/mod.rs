//! From what a system says of its keys and its pointer to the app's events. These rules are the
//! same for each desktop and for a browser.

mod inbox;
mod keystroke;
mod places;

pub use inbox::{Button, Inbox};
pub use keystroke::{Alphabet, Keystroke, Modifiers};
pub use places::letter_keys;
