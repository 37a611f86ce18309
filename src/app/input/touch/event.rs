//! What a finger does, what it lands on, and what comes of that.

use crate::{
    app::input::{action::Action, gesture::Gesture},
    draw::Point,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FingerEvent {
    /// The host's number for the finger, which is its own for as long as it is down.
    pub id: i32,
    pub phase: FingerPhase,
    pub point: Point,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FingerPhase {
    Down,
    Moved,
    Up,
    /// The system has taken the finger for a gesture of its own.
    Cancelled,
}

/// What a finger has landed on, which decides what it can go on to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// A button that is down for as long as the finger is, as a key would be.
    Key(Action),
    /// Any other button, or anything else that can only be tapped.
    Button,
    /// One of the editor's buttons, which a finger may rest on only to read about it.
    Control,
    /// A game that is being played.
    Board,
    /// A page of the menu, whose rows are about this many pixels high.
    List { row_height: i32 },
    /// The editor's map.
    Drawing,
}

/// Something that the fingers ask of the app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FingerCommand {
    Press(Action),
    Release(Action),
    Click(Point),
    /// Do what the mouse would, or what only two fingers can.
    Follow(Gesture),
}
