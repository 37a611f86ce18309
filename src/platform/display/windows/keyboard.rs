//! Describes Windows's key messages by their place and by the active layout.

use windows_sys::Win32::UI::Input::KeyboardAndMouse::{
    GetKeyboardLayout, GetKeyboardState, MAPVK_VSC_TO_VK, MapVirtualKeyW, ToUnicodeEx, VIRTUAL_KEY,
    VK_ADD, VK_BACK, VK_CLEAR, VK_CONTROL, VK_DELETE, VK_DOWN, VK_END, VK_ESCAPE, VK_F1, VK_F11,
    VK_HOME, VK_LEFT, VK_LWIN, VK_MENU, VK_NEXT, VK_NUMPAD2, VK_NUMPAD4, VK_NUMPAD5, VK_NUMPAD6,
    VK_NUMPAD8, VK_PRIOR, VK_RETURN, VK_RIGHT, VK_RMENU, VK_RWIN, VK_SHIFT, VK_SPACE, VK_SUBTRACT,
    VK_TAB, VK_UP,
};

use crate::{
    app::{Direction, Key},
    platform::input::{Alphabet, Keystroke, Modifiers},
};

/// A byte for each virtual key, whose top bit is set while the key is down.
type KeyStates = [u8; 256];
const DOWN: u8 = 0x80;
const ALL_UP: KeyStates = [0; 256];
/// This flag keeps `ToUnicodeEx` from remembering a dead key.
const KEEP_STATE: u32 = 4;

/// Describes the press that the current message tells of.
pub(super) fn keystroke(key: VIRTUAL_KEY, code: u16) -> Keystroke {
    let mut states = ALL_UP;
    // SAFETY: the array has the 256 bytes that are written.
    unsafe { GetKeyboardState(states.as_mut_ptr()) };
    let is_down = |key: VIRTUAL_KEY| states[usize::from(key)] & DOWN != 0;
    // Windows reports AltGr as Ctrl with the right Alt.
    let is_alt_gr = is_down(VK_CONTROL) && is_down(VK_RMENU);
    Keystroke {
        code,
        named: named_key(key),
        plain: character(key, code, &ALL_UP),
        typed: character(key, code, &states),
        modifiers: Modifiers {
            shift: is_down(VK_SHIFT),
            ctrl: is_down(VK_CONTROL) && !is_alt_gr,
            alt: is_down(VK_MENU) && !is_alt_gr,
            logo: is_down(VK_LWIN) || is_down(VK_RWIN),
        },
    }
}

/// What the active layout has on the letter keys.
pub(super) fn alphabet() -> Alphabet {
    Alphabet::survey(|code| {
        // SAFETY: any number may be asked about.
        let key = unsafe { MapVirtualKeyW(code.into(), MAPVK_VSC_TO_VK) };
        character(key as VIRTUAL_KEY, code, &ALL_UP)
    })
}

/// The one character that a key types under the active layout. A dead key has none.
fn character(key: VIRTUAL_KEY, code: u16, states: &KeyStates) -> Option<char> {
    let mut text = [0; 4];
    // SAFETY: `states` has 256 bytes, and `text` has the length that is stated.
    let length = unsafe {
        ToUnicodeEx(
            key.into(),
            code.into(),
            states.as_ptr(),
            text.as_mut_ptr(),
            text.len() as i32,
            KEEP_STATE,
            GetKeyboardLayout(0),
        )
    };
    if length != 1 {
        return None;
    }
    char::from_u32(text[0].into())
}

/// The key for a virtual key that every layout has. Without Num Lock the keypad gives arrows.
fn named_key(key: VIRTUAL_KEY) -> Option<Key> {
    Some(match key {
        VK_UP | VK_NUMPAD8 => Key::Arrow(Direction::Up),
        VK_LEFT | VK_NUMPAD4 => Key::Arrow(Direction::Left),
        VK_DOWN | VK_NUMPAD2 => Key::Arrow(Direction::Down),
        VK_RIGHT | VK_NUMPAD6 => Key::Arrow(Direction::Right),
        VK_CLEAR | VK_NUMPAD5 => Key::Char('.'),
        VK_ADD => Key::Char('+'),
        VK_SUBTRACT => Key::Char('-'),
        VK_SPACE => Key::Char(' '),
        VK_RETURN => Key::Enter,
        VK_BACK => Key::Backspace,
        VK_DELETE => Key::Delete,
        VK_ESCAPE => Key::Escape,
        VK_TAB => Key::Tab,
        VK_PRIOR => Key::PageUp,
        VK_NEXT => Key::PageDown,
        VK_HOME => Key::Home,
        VK_END => Key::End,
        VK_F1 => Key::F1,
        VK_F11 => Key::F11,
        _ => return None,
    })
}
