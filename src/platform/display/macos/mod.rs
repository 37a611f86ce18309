//! What minifb cannot do on macOS, done through AppKit.

mod desktop;
mod events;
mod keyboard;
mod system;

pub(super) use desktop::Desktop;
pub(super) use system::WindowSystem;
