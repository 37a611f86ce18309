//! What a host tells the app about the user and the window.

use super::{
    key::{Key, KeyboardLayout},
    touch::FingerEvent,
};
use crate::draw::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InputEvent {
    /// On systems that repeat, this may come again and again while the key is held.
    Down(Key),
    /// This carries the same key as its `Down`, even if a modifier has changed since.
    Up(Key),
    /// The character that a key types, with its case. This comes before the key's `Down`.
    Typed(char),
    FocusLost,
    /// This comes before the first key that is pressed under the new layout.
    LayoutChanged(KeyboardLayout),
    /// The pointer is over this pixel of the window.
    PointerMoved(Point),
    /// This also ends a drag.
    PointerLeft,
    /// The main button went down on this pixel.
    Clicked(Point),
    RightClicked(Point),
    MiddleClicked(Point),
    /// The button that went down last came up on this pixel. The moves in between are
    /// a drag.
    Released(Point),
    /// The wheel has turned by this many notches, which are negative towards the start of a list.
    WheelTurned(i32),
    Finger(FingerEvent),
    /// The window has entered or left full screen, at whoever's wish.
    FullScreenChanged(bool),
}
