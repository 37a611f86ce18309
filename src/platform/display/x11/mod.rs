//! What minifb cannot do on X11, done over a second connection to the server.

mod atoms;
mod desktop;
mod full_screen;
mod keyboard;
mod manager;
mod patches;
mod shared_memory;
mod sockets;
mod symbols;
mod system;
mod xcb;
mod xlib;

pub(super) use desktop::Desktop;
pub(super) use system::WindowSystem;
pub use xcb::{XConnection, Xcb};
