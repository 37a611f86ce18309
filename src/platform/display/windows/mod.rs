//! What minifb cannot do on Windows, done by reading the window's messages before it does.

mod desktop;
mod keyboard;
mod messages;
mod system;

pub(super) use desktop::Desktop;
pub(super) use system::WindowSystem;
