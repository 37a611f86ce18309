//! The keyboard as the app sees it, and what each key means.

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
    /// Also sent again and again while the key is held, on systems that repeat.
    Down(Key),
    Up(Key),
    FocusLost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Action {
    Walk(Direction),
    Jump,
    Undo,
    Redo,
    Restart,
    Hint,
    WholeMap,
    Pause,
    Mute,
    Help,
    ShowPar,
    Faster,
    Slower,
    Confirm,
    Leave,
}

impl Key {
    pub(super) fn action(self) -> Option<Action> {
        Some(match self {
            Self::Arrow(direction) => Action::Walk(direction),
            Self::Char('w' | 'z') => Action::Walk(Direction::Up),
            Self::Char('s') => Action::Walk(Direction::Down),
            Self::Char('a' | 'q') => Action::Walk(Direction::Left),
            Self::Char('d') => Action::Walk(Direction::Right),
            Self::Char(' ') => Action::Jump,
            Self::Backspace | Self::Char('u') => Action::Undo,
            Self::Char('y') => Action::Redo,
            Self::Char('r') => Action::Restart,
            Self::Char('h') => Action::Hint,
            Self::Char('p') => Action::Pause,
            Self::Char('m') => Action::Mute,
            Self::Char('v') => Action::ShowPar,
            Self::Char('+' | '=') => Action::Faster,
            Self::Char('-') => Action::Slower,
            Self::F1 | Self::Char('?') => Action::Help,
            Self::Tab => Action::WholeMap,
            Self::Enter => Action::Confirm,
            Self::Escape => Action::Leave,
            Self::Char(_) => return None,
        })
    }
}

/// Repeats a held key at our own pace, whatever the system's is.
#[derive(Default)]
pub(super) struct Repeater {
    held: Option<(Key, u32)>,
}

impl Repeater {
    const DELAY: u32 = 20;
    const INTERVAL: u32 = 5;

    pub fn hold(&mut self, key: Key) {
        self.held = Some((key, 0));
    }

    pub fn release(&mut self, key: Key) {
        self.held.take_if(|(held, _)| *held == key);
    }

    pub fn tick(&mut self) -> Option<Key> {
        let (key, ticks) = self.held.as_mut()?;
        *ticks += 1;
        (*ticks >= Self::DELAY && ticks.is_multiple_of(Self::INTERVAL)).then_some(*key)
    }
}
