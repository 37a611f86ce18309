//! Turns minifb's keys into the app's. They come by callback, as polling loses short taps.

use std::{
    cell::RefCell,
    rc::Rc,
    time::{Duration, Instant},
};

use minifb::{InputCallback, Key as Raw};

use crate::app::{Direction, InputEvent, Key};

/// Characters that follow each other faster than this come from a key that is held.
const REPEAT: Duration = Duration::from_millis(90);

#[derive(Default)]
pub(super) struct Keyboard {
    pub events: Rc<RefCell<Vec<InputEvent>>>,
    /// The key that went down last, unless any key has come up since.
    last_down: Option<Raw>,
    /// Whether the next character belongs to a letter that was already passed on, or to a repeat.
    skip_char: bool,
    last_char: Option<TypedChar>,
}

struct TypedChar {
    code: u32,
    at: Instant,
}

impl InputCallback for Keyboard {
    /// minifb calls this when a key goes down, repeats or comes up.
    fn set_key_state(&mut self, raw: Raw, down: bool) {
        let key = translate(raw);
        if down {
            self.skip_char = match key {
                Some(key) => matches!(key, Key::Char(_)),
                None => self.last_down == Some(raw),
            };
            self.last_down = Some(raw);
        } else {
            self.skip_char = false;
            self.last_down = None;
        }
        if let Some(key) = key {
            let event = if down {
                InputEvent::Down(key)
            } else {
                InputEvent::Up(key)
            };
            self.events.borrow_mut().push(event);
        }
    }

    /// minifb calls this with the character that a key typed. Signs differ in place from layout to
    /// layout, and a Russian layout's letters come only this way. No release follows, so each is a
    /// tap, and none is used for walking.
    fn add_char(&mut self, code: u32) {
        let repeated = match &self.last_char {
            Some(last) => last.code == code && last.at.elapsed() < REPEAT,
            None => false,
        };
        let skip = self.skip_char || repeated;
        self.skip_char = false;
        self.last_char = Some(TypedChar {
            code,
            at: Instant::now(),
        });
        if skip {
            return;
        }
        if let Some(key) = translate_char(code) {
            let mut events = self.events.borrow_mut();
            events.push(InputEvent::Down(key));
            events.push(InputEvent::Up(key));
        }
    }
}

/// The key for a sign, or for the Russian letter that shares its place with one of our letters.
fn translate_char(code: u32) -> Option<Key> {
    let letter = match char::from_u32(code)? {
        sign @ ('?' | '+' | '=' | '-') => sign,
        'г' => 'u',
        'н' => 'y',
        'к' => 'r',
        'р' => 'h',
        'з' => 'p',
        'ь' => 'm',
        'м' => 'v',
        _ => return None,
    };
    Some(Key::Char(letter))
}

/// The app's name for a key, if the app has one.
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
