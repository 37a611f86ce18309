//! minifb's keys to the app's. They come by callback, as polling loses short taps.

use std::{
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};

use minifb::{InputCallback, Key as Raw};

use crate::app::{Direction, Key, KeyEvent};

/// Characters that follow each other faster than this come from a key that is held.
const REPEAT: Duration = Duration::from_millis(90);

#[derive(Default)]
pub(super) struct Keyboard {
    pub events: Rc<RefCell<Vec<KeyEvent>>>,
    last_down: Option<Raw>,
    /// Whether the next character belongs to a letter that was already passed on, or to a repeat.
    skip_char: bool,
    last_char: Option<(u32, Instant)>,
}

impl InputCallback for Keyboard {
    fn set_key_state(&mut self, raw: Raw, down: bool) {
        let key = translate(raw);
        let repeated = std::mem::replace(&mut self.last_down, down.then_some(raw)) == Some(raw);
        self.skip_char = down && key.map_or(repeated, |key| matches!(key, Key::Char(_)));
        self.events
            .borrow_mut()
            .extend(key.map(if down { KeyEvent::Down } else { KeyEvent::Up }));
    }

    /// Signs differ in place from layout to layout, and a Russian layout's letters come only this
    /// way. No release follows, so each is a tap, and none is used for walking.
    fn add_char(&mut self, code: u32) {
        let last = self.last_char.replace((code, Instant::now()));
        let repeated = last.is_some_and(|(last, at)| last == code && at.elapsed() < REPEAT);
        let letter = match char::from_u32(code) {
            _ if std::mem::take(&mut self.skip_char) || repeated => return,
            Some(sign @ ('?' | '+' | '=' | '-')) => sign,
            Some('г') => 'u',
            Some('н') => 'y',
            Some('к') => 'r',
            Some('р') => 'h',
            Some('з') => 'p',
            Some('ь') => 'm',
            Some('м') => 'v',
            _ => return,
        };
        self.events.borrow_mut().extend([
            KeyEvent::Down(Key::Char(letter)),
            KeyEvent::Up(Key::Char(letter)),
        ]);
    }
}

fn translate(raw: Raw) -> Option<Key> {
    Some(match raw {
        Raw::Up => Key::Arrow(Direction::Up),
        Raw::Down => Key::Arrow(Direction::Down),
        Raw::Left => Key::Arrow(Direction::Left),
        Raw::Right => Key::Arrow(Direction::Right),
        Raw::Space => Key::Char(' '),
        Raw::Backspace => Key::Backspace,
        Raw::Enter | Raw::NumPadEnter => Key::Enter,
        Raw::Escape => Key::Escape,
        Raw::Tab => Key::Tab,
        Raw::F1 => Key::F1,
        // minifb numbers the letters in order.
        _ if (Raw::A..=Raw::Z).contains(&raw) => {
            Key::Char((b'a' + raw as u8 - Raw::A as u8).into())
        }
        _ => return None,
    })
}
