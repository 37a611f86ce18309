//! What the pointer does, for a screen that follows it pixel by pixel.

use crate::draw::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PointerButton {
    Main,
    Right,
    Middle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Press(PointerButton, Point),
    Move(Point),
    Release(Point),
    Leave,
    /// The notches that the wheel has turned, and where the pointer is, if that is known.
    Wheel(i32, Option<Point>),
    /// Two fingers have moved this many pixels to the right and down.
    Pan(i32, i32),
    /// The drag was not meant, and is to leave nothing behind.
    Cancel,
}
