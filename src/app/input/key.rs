//! The keyboard, as a host reports it.

use crate::map::Direction;

/// A key or a chord. A host reports no other chords, so none of them can take a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// An arrow, also one on the keypad.
    Arrow(Direction),
    /// One of the four places where a US keyboard has W, A, S and D, whatever lies there now.
    Wasd(Direction),
    /// Any other key, by the lower-case letter, space or sign that it types. Under a layout with
    /// no Latin letters, a letter key counts as the letter that a US keyboard has in its place.
    Char(char),
    /// Ctrl, or Cmd on a Mac, with a lower-case letter that is found as for `Char`.
    Ctrl(char),
    CtrlShift(char),
    AltEnter,
    Backspace,
    Delete,
    Enter,
    Escape,
    Tab,
    PageUp,
    PageDown,
    Home,
    End,
    F1,
    F11,
    Pad(PadButton),
}

/// A gamepad's button. The four on its face are named for where they lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PadButton {
    /// The cross, or the stick.
    Way(Direction),
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Trigger,
    Select,
    Start,
}

/// What the active layout has at the four [`Key::Wasd`] places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct KeyboardLayout {
    /// The characters at the places of W, A, S and D, in that order, found as for [`Key::Char`].
    pub wasd: [char; 4],
}

impl KeyboardLayout {
    /// The character on the key that walks this way.
    fn letter_for(self, way: Direction) -> char {
        let [up, left, down, right] = self.wasd;
        match way {
            Direction::Up => up,
            Direction::Left => left,
            Direction::Down => down,
            Direction::Right => right,
        }
    }
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        Self {
            wasd: ['w', 'a', 's', 'd'],
        }
    }
}

impl Key {
    /// The character that the key types under this layout, if it types one.
    pub(super) fn character(self, layout: KeyboardLayout) -> Option<char> {
        match self {
            Self::Char(character) => Some(character),
            Self::Wasd(way) => Some(layout.letter_for(way)),
            _ => None,
        }
    }

    /// What the key is called on screen, under this layout.
    pub(super) fn name(self, layout: KeyboardLayout) -> String {
        match self {
            Self::Arrow(Direction::Up) => "↑".into(),
            Self::Arrow(Direction::Down) => "↓".into(),
            Self::Arrow(Direction::Left) => "←".into(),
            Self::Arrow(Direction::Right) => "→".into(),
            Self::Char(' ') => "Space".into(),
            Self::Char(letter) => letter.to_uppercase().collect(),
            Self::Wasd(way) => layout.letter_for(way).to_uppercase().collect(),
            Self::Ctrl(letter) => format!("Ctrl+{}", letter.to_uppercase()),
            Self::CtrlShift(letter) => format!("Ctrl+Shift+{}", letter.to_uppercase()),
            Self::AltEnter => "Alt+Enter".into(),
            Self::F11 => "F11".into(),
            Self::Backspace => "Backspace".into(),
            Self::Delete => "Del".into(),
            Self::Enter => "Enter".into(),
            Self::Escape => "Esc".into(),
            Self::Tab => "Tab".into(),
            Self::PageUp => "PgUp".into(),
            Self::PageDown => "PgDn".into(),
            Self::Home => "Home".into(),
            Self::End => "End".into(),
            Self::F1 => "F1".into(),
            Self::Pad(button) => format!("{button:?}"),
        }
    }
}
