//! A browser's key events, described as the desktop's systems describe theirs.

use so_long::{
    app::{Direction, Key},
    platform::input::{Alphabet, Keystroke, Modifiers, letter_keys},
};

/// The keys that are not letters get codes from here on, as they are first pressed.
const FIRST_OTHER_CODE: u16 = 1000;
/// Unicode's blocks of Latin letters end here, and Greek, Cyrillic and the others follow.
const LAST_LATIN_LETTER: char = '\u{2ff}';

/// Few browsers tell a layout, so what each letter key types is learnt when it is pressed.
#[derive(Default)]
pub struct Keyboard {
    /// The code of each letter key that is known, and what it types with no modifier.
    letters: Vec<(u16, char)>,
    other_places: Vec<String>,
}

impl Keyboard {
    /// Our code for a place that the browser names, such as "KeyW" or "Enter".
    pub fn code_of(&mut self, place: &str) -> u16 {
        if let Some(code) = letter_code(place) {
            return code;
        }
        let known = self.other_places.iter().position(|other| other == place);
        let index = known.unwrap_or_else(|| {
            self.other_places.push(place.into());
            self.other_places.len() - 1
        });
        FIRST_OTHER_CODE + index as u16
    }

    /// Notes what the key at `place` types with no modifier.
    pub fn learn(&mut self, place: &str, plain: char) {
        let Some(code) = letter_code(place) else {
            return;
        };
        if self.plain(code) == Some(plain) {
            return;
        }
        let is_other_script = plain.is_alphabetic() && plain > LAST_LATIN_LETTER;
        if self.plain(code).is_some() || is_other_script {
            // The layout has changed, so what was known of the other keys is stale too.
            self.letters.clear();
        }
        self.letters.push((code, plain));
    }

    pub fn alphabet(&self) -> Alphabet {
        Alphabet::survey(|code| self.plain(code))
    }

    /// Describes a press. `value` is what the browser says that it types or is, such as "a" or
    /// "Enter".
    pub fn stroke(
        &mut self,
        place: &str,
        value: &str,
        modifiers: Modifiers,
        has_alt_graph: bool,
    ) -> Keystroke {
        let typed = value.parse::<char>().ok();
        let lower_case = typed.and_then(|typed| typed.to_lowercase().next());
        let is_plain = !(modifiers.shift || modifiers.ctrl || modifiers.alt || has_alt_graph);
        if let Some(plain) = lower_case
            && is_plain
        {
            self.learn(place, plain);
        }
        let code = self.code_of(place);
        Keystroke {
            code,
            named: named_key(value),
            plain: match typed {
                // Under Shift or AltGr, a sign is not what the key types alone.
                Some(sign) if !is_plain && !sign.is_alphabetic() => self.plain(code),
                _ => lower_case,
            },
            typed,
            modifiers,
        }
    }

    fn plain(&self, code: u16) -> Option<char> {
        let (_, plain) = self.letters.iter().find(|(known, _)| *known == code)?;
        Some(*plain)
    }
}

/// The code of a place from "KeyA" to "KeyZ", which are named for a US keyboard's letters.
fn letter_code(place: &str) -> Option<u16> {
    let letter: char = place.strip_prefix("Key")?.parse().ok()?;
    let (code, _) = letter_keys().find(|(_, us_letter)| us_letter.eq_ignore_ascii_case(&letter))?;
    Some(code)
}

/// The key that every layout has under this name. F11 is left out, as it is the browser's own.
fn named_key(value: &str) -> Option<Key> {
    Some(match value {
        "ArrowUp" => Key::Arrow(Direction::Up),
        "ArrowDown" => Key::Arrow(Direction::Down),
        "ArrowLeft" => Key::Arrow(Direction::Left),
        "ArrowRight" => Key::Arrow(Direction::Right),
        " " => Key::Char(' '),
        "Backspace" => Key::Backspace,
        "Delete" => Key::Delete,
        "Enter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "F1" => Key::F1,
        _ => return None,
    })
}
