//! The window's icon, which is also the desktop entry's.

pub(super) const PNG: &[u8] = include_bytes!("../../../packaging/so_long.png");
