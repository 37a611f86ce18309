//! What a key press counts as. Each system describes the press, and these rules are the same on all.

use super::places::{letter_keys, us_letter};
use crate::app::{Direction, Key, KeyboardLayout};

/// The signs that are commands. A key that types one counts as that sign, wherever it lies.
const SIGNS: [char; 5] = ['?', '+', '=', '-', '.'];
/// Layouts for the Arabic script have this in place of `?`.
const ARABIC_QUESTION_MARK: char = '\u{61f}';

/// A key press, as the system describes it.
pub struct Keystroke {
    /// The code of the key's place.
    pub code: u16,
    /// The key, if it is one that every layout has, such as Enter, Space or one on the keypad.
    pub named: Option<Key>,
    /// What the key types with no modifier.
    pub plain: Option<char>,
    /// What it types with Shift, Caps Lock and AltGr as they are.
    pub typed: Option<char>,
    pub modifiers: Modifiers,
}

/// The modifiers that are down. AltGr is none of them, as it only changes what is typed.
#[derive(Clone, Copy, Default)]
pub struct Modifiers {
    pub shift: bool,
    pub ctrl: bool,
    pub alt: bool,
    /// The Super or Windows key.
    pub logo: bool,
}

/// What the active layout has on the letter keys.
#[derive(Clone, Copy)]
pub struct Alphabet {
    is_latin: bool,
    pub layout: KeyboardLayout,
}

impl Alphabet {
    /// Surveys a layout. `plain` says what the key with a given code types with no modifier.
    pub fn survey(plain: impl Fn(u16) -> Option<char>) -> Self {
        let is_latin = letter_keys()
            .filter_map(|(code, _)| plain(code))
            .any(|letter| letter.is_ascii_alphabetic());
        let mut layout = KeyboardLayout::default();
        if is_latin {
            for letter in &mut layout.wasd {
                let place = letter_keys().find(|(_, us_letter)| us_letter == letter);
                if let Some(found) = place.and_then(|(code, _)| plain(code)) {
                    *letter = lower_case(found);
                }
            }
        }
        Self { is_latin, layout }
    }
}

impl Keystroke {
    /// The key or chord that the app is told of, if any.
    pub fn key(&self, alphabet: Alphabet) -> Option<Key> {
        let Modifiers {
            ctrl, alt, logo, ..
        } = self.modifiers;
        if logo || (ctrl && alt) {
            None
        } else if alt {
            (self.named == Some(Key::Enter)).then_some(Key::AltEnter)
        } else if ctrl {
            self.ctrl_chord(alphabet)
        } else {
            self.single_key(alphabet)
        }
    }

    /// What the press adds to a line of text, if anything.
    pub fn text(&self) -> Option<char> {
        if self.modifiers.ctrl || self.modifiers.alt || self.modifiers.logo {
            return None;
        }
        match self.named {
            Some(Key::Char(character)) => Some(character),
            // The keypad's arrows are digits under Num Lock.
            Some(_) => self.typed.filter(char::is_ascii_digit),
            None => self.typed.filter(|typed| !typed.is_control()),
        }
    }

    fn ctrl_chord(&self, alphabet: Alphabet) -> Option<Key> {
        let letter = self.character(self.plain, alphabet)?;
        if !letter.is_alphabetic() {
            None
        } else if self.modifiers.shift {
            Some(Key::CtrlShift(letter))
        } else {
            Some(Key::Ctrl(letter))
        }
    }

    fn single_key(&self, alphabet: Alphabet) -> Option<Key> {
        if self.named.is_some() {
            return self.named;
        }
        let sign = self.sign();
        // A walking place gives way only to a sign that takes a modifier, as Brazil's AltGr+W does.
        let is_modified_sign = sign.is_some() && self.typed != self.plain;
        if let Some(direction) = self.walking_place()
            && !is_modified_sign
        {
            return Some(Key::Wasd(direction));
        }
        sign.or(self.character(self.typed, alphabet)).map(Key::Char)
    }

    /// The command sign that the key types, if it types one.
    fn sign(&self) -> Option<char> {
        match self.typed? {
            ARABIC_QUESTION_MARK => Some('?'),
            sign if SIGNS.contains(&sign) => Some(sign),
            _ => None,
        }
    }

    fn walking_place(&self) -> Option<Direction> {
        match us_letter(self.code)? {
            'w' => Some(Direction::Up),
            'a' => Some(Direction::Left),
            's' => Some(Direction::Down),
            'd' => Some(Direction::Right),
            _ => None,
        }
    }

    /// `own` in lower case, or the US letter at this place if the layout has no Latin ones.
    fn character(&self, own: Option<char>, alphabet: Alphabet) -> Option<char> {
        match us_letter(self.code) {
            Some(letter) if !alphabet.is_latin => Some(letter),
            _ => own.filter(|own| !own.is_control()).map(lower_case),
        }
    }
}

fn lower_case(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}
