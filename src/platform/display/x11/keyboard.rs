//! Describes X's key events by their place and by the active layout, which it keeps track of.

use x11rb::{
    protocol::{
        xkb::{
            self, BoolCtrl, ConnectionExt as _, EventType, PerClientFlag, SelectEventsAux,
            SelectEventsAuxStateNotify, StatePart,
        },
        xproto::{KeyPressEvent, ModMask},
    },
    rust_connection::RustConnection,
};
use xkeysym::Keysym;

use super::symbols::SymbolTable;
use crate::{
    app::{Direction, Key},
    platform::display::error::WindowError,
    platform::input::{Alphabet, Inbox, Keystroke, Modifiers},
};

/// A key event's state has the modifiers in its low byte, and the group in these two bits.
const MODIFIER_BITS: u16 = 0x00ff;
const GROUP_BITS: u16 = 0x6000;

pub(super) struct Keyboard {
    symbols: SymbolTable,
    /// The active layout, as an index among those that the user has chosen.
    group: u8,
}

impl Keyboard {
    /// Reads the layouts, and asks the server to say when they change or another becomes active.
    pub fn watch(server: &RustConnection, inbox: &mut Inbox) -> Result<Self, WindowError> {
        let device = xkb::ID::USE_CORE_KBD.into();
        let group_changes = SelectEventsAux::new().state_notify(SelectEventsAuxStateNotify {
            affect_state: StatePart::GROUP_STATE,
            state_details: StatePart::GROUP_STATE,
        });
        let unwanted = EventType::default();
        let wanted = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
        let parts = SymbolTable::parts();
        server.xkb_select_events(device, unwanted, wanted, parts, parts, &group_changes)?;
        // Without this flag, each repeat of a held key comes with a release before it.
        let flag = PerClientFlag::DETECTABLE_AUTO_REPEAT;
        let none = BoolCtrl::default();
        server.xkb_per_client_flags(device, flag, flag, none, none, none)?;

        let state = server.xkb_get_state(device)?;
        let symbols = SymbolTable::fetch(server)?;
        let mut keyboard = Self { symbols, group: 0 };
        keyboard.switch_group(state.reply()?.group.into(), inbox);
        Ok(keyboard)
    }

    /// Reads the layouts again, after the server has said that they have changed.
    pub fn reload(
        &mut self,
        server: &RustConnection,
        inbox: &mut Inbox,
    ) -> Result<(), WindowError> {
        self.symbols = SymbolTable::fetch(server)?;
        inbox.set_layout(self.alphabet(self.group).layout);
        Ok(())
    }

    pub fn switch_group(&mut self, group: u8, inbox: &mut Inbox) {
        self.group = group;
        inbox.set_layout(self.alphabet(group).layout);
    }

    /// Reports a press. The event's own state is used, as one sent by a script has no other.
    pub fn press(&self, event: &KeyPressEvent, inbox: &mut Inbox) {
        let code = event.detail.into();
        let state = u16::from(event.state);
        let group = ((state & GROUP_BITS) >> GROUP_BITS.trailing_zeros()) as u8;
        let modifiers = ModMask::from(state & MODIFIER_BITS);
        let plain = self.symbols.look_up(code, group, ModMask::default());
        let typed = self.symbols.look_up(code, group, modifiers);
        let stroke = Keystroke {
            code,
            // Shift changes the symbol of Tab, and of Space under some layouts.
            named: typed.and_then(named_key).or(plain.and_then(named_key)),
            plain: plain.and_then(Keysym::key_char),
            typed: typed.and_then(Keysym::key_char),
            modifiers: Modifiers {
                shift: modifiers.contains(ModMask::SHIFT),
                ctrl: modifiers.contains(ModMask::CONTROL),
                alt: modifiers.contains(ModMask::M1),
                logo: modifiers.contains(ModMask::M4),
            },
        };
        inbox.key_down(&stroke, self.alphabet(group));
    }

    fn alphabet(&self, group: u8) -> Alphabet {
        Alphabet::survey(|code| {
            let symbol = self.symbols.look_up(code, group, ModMask::default())?;
            symbol.key_char()
        })
    }
}

/// The key for a symbol that every layout has. The keypad has two for each key, by Num Lock.
fn named_key(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        Keysym::Up | Keysym::KP_Up | Keysym::KP_8 => Key::Arrow(Direction::Up),
        Keysym::Left | Keysym::KP_Left | Keysym::KP_4 => Key::Arrow(Direction::Left),
        Keysym::Down | Keysym::KP_Down | Keysym::KP_2 => Key::Arrow(Direction::Down),
        Keysym::Right | Keysym::KP_Right | Keysym::KP_6 => Key::Arrow(Direction::Right),
        Keysym::KP_Begin | Keysym::KP_5 => Key::Char('.'),
        Keysym::KP_Add => Key::Char('+'),
        Keysym::KP_Subtract => Key::Char('-'),
        Keysym::space => Key::Char(' '),
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Escape => Key::Escape,
        Keysym::Tab => Key::Tab,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::F1 => Key::F1,
        Keysym::F11 => Key::F11,
        _ => return None,
    })
}
