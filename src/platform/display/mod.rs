//! The window and its keys. minifb does most of the work, and a `WindowSystem` does the rest.

mod error;
mod events;
mod keyboard;
#[cfg(any(windows, target_os = "macos"))]
mod native;
mod window;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;
#[cfg(not(any(windows, target_os = "macos")))]
mod xcb;

pub use error::WindowError;
pub use window::Window;
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) use xcb::{XConnection, Xcb};
