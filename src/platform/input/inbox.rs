//! The events that wait for the next poll. A system says what it sees, and only news is kept.

use std::mem;

use super::keystroke::{Alphabet, Keystroke};
use crate::{
    app::{InputEvent, Key, KeyboardLayout},
    draw::Point,
};

#[derive(Default)]
pub struct Inbox {
    events: Vec<InputEvent>,
    pressed: Vec<PressedKey>,
    layout: KeyboardLayout,
    /// Where the pointer is, if it is over the window.
    pointer: Option<Point>,
    /// The button that went down last, until it comes up.
    held_button: Option<Button>,
    /// The part of a notch that a smooth wheel or a touchpad has turned, and that is not yet told.
    wheel_remainder: f64,
    is_full_screen: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Button {
    Main,
    Right,
    Middle,
}

/// A key that is down, and what it counted as when it went down.
struct PressedKey {
    code: u16,
    key: Option<Key>,
}

impl Inbox {
    /// The events since the last call, oldest first.
    pub fn take(&mut self) -> Vec<InputEvent> {
        mem::take(&mut self.events)
    }

    /// Notes a key press under the given layout. The system's repeats of a held key are dropped,
    /// or letting go of Ctrl a moment before Z would make a second, different key of it.
    pub fn key_down(&mut self, stroke: &Keystroke, alphabet: Alphabet) {
        let code = stroke.code;
        if self.pressed.iter().any(|pressed| pressed.code == code) {
            return;
        }
        self.set_layout(alphabet.layout);
        let key = stroke.key(alphabet);
        self.pressed.push(PressedKey { code, key });
        self.events.extend(stroke.text().map(InputEvent::Typed));
        if let Some(key) = key {
            self.events.push(InputEvent::Down(key));
        }
    }

    /// Notes a release. Two keys can count as the same, which is then down until both are up.
    pub fn key_up(&mut self, code: u16) {
        let Some(index) = self.pressed.iter().position(|pressed| pressed.code == code) else {
            return;
        };
        let Some(key) = self.pressed.remove(index).key else {
            return;
        };
        if !self.pressed.iter().any(|other| other.key == Some(key)) {
            self.events.push(InputEvent::Up(key));
        }
    }

    /// Whether no event waits.
    #[cfg(not(any(windows, target_os = "macos")))]
    pub fn is_empty(&self) -> bool {
        self.events.is_empty()
    }

    /// Whether any key is down.
    #[cfg(not(any(windows, target_os = "macos")))]
    pub fn has_key_down(&self) -> bool {
        !self.pressed.is_empty()
    }

    /// Forgets the keys that are down, as their releases will go to another window.
    pub fn lose_focus(&mut self) {
        self.pressed.clear();
        self.events.push(InputEvent::FocusLost);
    }

    pub fn set_layout(&mut self, layout: KeyboardLayout) {
        if layout != self.layout {
            self.layout = layout;
            self.events.push(InputEvent::LayoutChanged(layout));
        }
    }

    /// Notes where the pointer is, or that it has left. Of moves in a row, the last is kept.
    pub fn set_pointer(&mut self, pointer: Option<Point>) {
        if pointer == self.pointer {
            return;
        }
        self.pointer = pointer;
        self.events
            .pop_if(|last| matches!(last, InputEvent::PointerMoved(_) | InputEvent::PointerLeft));
        self.events.push(match pointer {
            Some(point) => InputEvent::PointerMoved(point),
            None => InputEvent::PointerLeft,
        });
    }

    pub fn button_down(&mut self, button: Button, point: Point) {
        self.held_button = Some(button);
        self.events.push(match button {
            Button::Main => InputEvent::Clicked(point),
            Button::Right => InputEvent::RightClicked(point),
            Button::Middle => InputEvent::MiddleClicked(point),
        });
    }

    /// Notes a release, which has no point if it was outside the window.
    pub fn button_up(&mut self, button: Button, point: Option<Point>) {
        if self.held_button != Some(button) {
            return;
        }
        self.held_button = None;
        match point {
            Some(point) => self.events.push(InputEvent::Released(point)),
            None => self.set_pointer(None),
        }
    }

    /// Notes a turn of the wheel, which is negative towards the start of a list.
    pub fn turn_wheel(&mut self, notches: f64) {
        let turned = self.wheel_remainder + notches;
        self.wheel_remainder = turned.fract();
        if turned.abs() >= 1.0 {
            self.events.push(InputEvent::WheelTurned(turned as i32));
        }
    }

    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        if is_full_screen != self.is_full_screen {
            self.is_full_screen = is_full_screen;
            self.events
                .push(InputEvent::FullScreenChanged(is_full_screen));
        }
    }
}
