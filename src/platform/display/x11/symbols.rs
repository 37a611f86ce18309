//! The server's table of what each key types, looked up as the XKB protocol lays down.
//!
//! A key has a row of symbols for each layout, which XKB calls a group. The row's type says which
//! modifiers choose which of its symbols.

use x11rb::{
    connection::RequestConnection,
    protocol::xkb::{self, GetMapRequest, KeySymMap, KeyType, MapPart},
    protocol::xproto::ModMask,
    rust_connection::RustConnection,
};
use xkeysym::Keysym;

use crate::platform::display::error::WindowError;

/// The parts of a key's `group_info`: how many groups it has, and what stands in for any other.
const GROUP_COUNT: u8 = 0x0f;
const CLAMP: u8 = 0x40;
const REDIRECT: u8 = 0x80;
const REDIRECT_TARGET: u8 = 0x30;

pub(super) struct SymbolTable {
    first_code: u16,
    keys: Vec<KeySymMap>,
    types: Vec<KeyType>,
}

impl SymbolTable {
    /// The parts of the server's keyboard map that the table is made of.
    pub fn parts() -> MapPart {
        MapPart::KEY_TYPES | MapPart::KEY_SYMS
    }

    pub fn fetch(server: &RustConnection) -> Result<Self, WindowError> {
        let request = GetMapRequest {
            device_spec: xkb::ID::USE_CORE_KBD.into(),
            full: Self::parts(),
            ..GetMapRequest::default()
        };
        let reply = server.send_trait_request_with_reply(request)?.reply()?;
        Ok(Self {
            first_code: reply.first_key_sym.into(),
            keys: reply.map.syms_rtrn.unwrap_or_default(),
            types: reply.map.types_rtrn.unwrap_or_default(),
        })
    }

    /// The symbol of the key with this code, under a group and with some modifiers down.
    pub fn look_up(&self, code: u16, group: u8, modifiers: ModMask) -> Option<Keysym> {
        let key = self
            .keys
            .get(usize::from(code.checked_sub(self.first_code)?))?;
        let group = usize::from(group_in_range(key, group)?);
        let key_type = self.types.get(usize::from(*key.kt_index.get(group)?))?;
        let index = group * usize::from(key.width) + level(key_type, modifiers);
        key.syms.get(index).copied().map(Keysym::new)
    }
}

/// The group that serves for `group` on this key. Keys such as Escape have only one.
fn group_in_range(key: &KeySymMap, group: u8) -> Option<u8> {
    let count = key.group_info & GROUP_COUNT;
    if count == 0 {
        None
    } else if group < count {
        Some(group)
    } else if key.group_info & CLAMP != 0 {
        Some(count - 1)
    } else if key.group_info & REDIRECT != 0 {
        let target = (key.group_info & REDIRECT_TARGET) >> REDIRECT_TARGET.trailing_zeros();
        Some(if target < count { target } else { 0 })
    } else {
        Some(group % count)
    }
}

/// Which symbol in a row of this type the modifiers choose.
fn level(key_type: &KeyType, modifiers: ModMask) -> usize {
    let relevant = modifiers & key_type.mods_mask;
    for entry in &key_type.map {
        if entry.active && entry.mods_mask == relevant {
            return entry.level.into();
        }
    }
    0
}
