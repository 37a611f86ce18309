//! Describes AppKit's key events by their place and by the active layout.

use std::ffi::c_void;

use objc2_app_kit::{NSEvent, NSEventModifierFlags as Flags};

use crate::{
    app::{Direction, Key},
    platform::input::{Alphabet, Keystroke, Modifiers},
};

/// A pointer to an object of Core Foundation.
type Object = *const c_void;

// AppKit cannot say what a key would type without its being pressed. Carbon can.
#[link(name = "Carbon", kind = "framework")]
unsafe extern "C" {
    static kTISPropertyUnicodeKeyLayoutData: Object;
    fn TISCopyCurrentKeyboardLayoutInputSource() -> Object;
    fn TISGetInputSourceProperty(source: Object, name: Object) -> Object;
    fn CFDataGetBytePtr(data: Object) -> *const u8;
    fn CFRelease(object: Object);
    safe fn LMGetKbdType() -> u8;
    fn UCKeyTranslate(
        layout: *const u8,
        code: u16,
        action: u16,
        modifiers: u32,
        keyboard_type: u32,
        options: u32,
        dead_key_state: *mut u32,
        capacity: usize,
        length: *mut usize,
        text: *mut u16,
    ) -> i32;
}

/// These are `kUCKeyActionDown`, `kUCKeyTranslateNoDeadKeysMask` and `shiftKey >> 8`.
const ACTION_DOWN: u16 = 0;
const NO_DEAD_KEYS: u32 = 1;
const SHIFT: u32 = 2;

/// The virtual key codes of the keys that every layout has.
mod code {
    pub const RETURN: u16 = 0x24;
    pub const TAB: u16 = 0x30;
    pub const SPACE: u16 = 0x31;
    pub const BACKSPACE: u16 = 0x33;
    pub const DELETE: u16 = 0x75;
    pub const ESCAPE: u16 = 0x35;
    pub const KEYPAD_PLUS: u16 = 0x45;
    pub const KEYPAD_ENTER: u16 = 0x4c;
    pub const KEYPAD_MINUS: u16 = 0x4e;
    pub const KEYPAD_2: u16 = 0x54;
    pub const KEYPAD_4: u16 = 0x56;
    pub const KEYPAD_5: u16 = 0x57;
    pub const KEYPAD_6: u16 = 0x58;
    pub const KEYPAD_8: u16 = 0x5b;
    pub const F11: u16 = 0x67;
    pub const HOME: u16 = 0x73;
    pub const PAGE_UP: u16 = 0x74;
    pub const END: u16 = 0x77;
    pub const PAGE_DOWN: u16 = 0x79;
    pub const F1: u16 = 0x7a;
    pub const LEFT: u16 = 0x7b;
    pub const RIGHT: u16 = 0x7c;
    pub const DOWN: u16 = 0x7d;
    pub const UP: u16 = 0x7e;
}

/// Describes the press that a key event tells of. Both Cmd and Control count as Ctrl.
pub(super) fn keystroke(event: &NSEvent) -> Keystroke {
    let code = event.keyCode();
    let flags = event.modifierFlags();
    let shift = flags.contains(Flags::Shift);
    Keystroke {
        code,
        named: named_key(code),
        plain: character(code, false),
        typed: character(code, shift),
        modifiers: Modifiers {
            shift,
            ctrl: flags.intersects(Flags::Command | Flags::Control),
            alt: flags.contains(Flags::Option),
            logo: false,
        },
    }
}

/// What the active layout has on the letter keys.
pub(super) fn alphabet() -> Alphabet {
    Alphabet::survey(|code| character(code, false))
}

/// The one character that a key types under the active layout.
fn character(code: u16, shift: bool) -> Option<char> {
    // SAFETY: neither pointer is used if it is null. The source is ours to release, and its data
    // lives as long as it does.
    unsafe {
        let source = TISCopyCurrentKeyboardLayoutInputSource();
        if source.is_null() {
            return None;
        }
        let data = TISGetInputSourceProperty(source, kTISPropertyUnicodeKeyLayoutData);
        let mut found = None;
        if !data.is_null() {
            found = translate(CFDataGetBytePtr(data), code, shift);
        }
        CFRelease(source);
        found
    }
}

/// # Safety
/// `layout` must point to a `UCKeyboardLayout`.
unsafe fn translate(layout: *const u8, code: u16, shift: bool) -> Option<char> {
    let mut dead_key_state = 0;
    let mut length = 0;
    let mut text = [0; 4];
    // SAFETY: the caller vouches for the layout, and `text` has the capacity that is stated.
    let status = unsafe {
        UCKeyTranslate(
            layout,
            code,
            ACTION_DOWN,
            if shift { SHIFT } else { 0 },
            LMGetKbdType().into(),
            NO_DEAD_KEYS,
            &mut dead_key_state,
            text.len(),
            &mut length,
            text.as_mut_ptr(),
        )
    };
    if status != 0 || length != 1 {
        return None;
    }
    char::from_u32(text[0].into())
}

fn named_key(code: u16) -> Option<Key> {
    Some(match code {
        code::UP | code::KEYPAD_8 => Key::Arrow(Direction::Up),
        code::LEFT | code::KEYPAD_4 => Key::Arrow(Direction::Left),
        code::DOWN | code::KEYPAD_2 => Key::Arrow(Direction::Down),
        code::RIGHT | code::KEYPAD_6 => Key::Arrow(Direction::Right),
        code::KEYPAD_5 => Key::Char('.'),
        code::KEYPAD_PLUS => Key::Char('+'),
        code::KEYPAD_MINUS => Key::Char('-'),
        code::SPACE => Key::Char(' '),
        code::RETURN | code::KEYPAD_ENTER => Key::Enter,
        code::BACKSPACE => Key::Backspace,
        code::DELETE => Key::Delete,
        code::ESCAPE => Key::Escape,
        code::TAB => Key::Tab,
        code::PAGE_UP => Key::PageUp,
        code::PAGE_DOWN => Key::PageDown,
        code::HOME => Key::Home,
        code::END => Key::End,
        code::F1 => Key::F1,
        code::F11 => Key::F11,
        _ => return None,
    })
}
