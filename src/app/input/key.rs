//! The keyboard, as a host reports it.

use crate::map::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Direction),
    /// A lower-case letter, a space or a sign.
    Char(char),
    Backspace,
    Enter,
    Escape,
    Tab,
    F1,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyEvent {
    /// On systems that repeat, this comes again and again while the key is held.
    Down(Key),
    Up(Key),
    FocusLost,
}

impl Key {
    /// What the key is called on screen.
    pub(super) fn name(self) -> String {
        match self {
            Self::Arrow(Direction::Up) => "↑".into(),
            Self::Arrow(Direction::Down) => "↓".into(),
            Self::Arrow(Direction::Left) => "←".into(),
            Self::Arrow(Direction::Right) => "→".into(),
            Self::Char(' ') => "Space".into(),
            Self::Char(letter) => letter.to_uppercase().collect(),
            Self::Backspace => "Backspace".into(),
            Self::Enter => "Enter".into(),
            Self::Escape => "Esc".into(),
            Self::Tab => "Tab".into(),
            Self::F1 => "F1".into(),
        }
    }
}
