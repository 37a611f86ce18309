//! The window, its keys and its pointer.
//!
//! minifb makes the window and shows whole frames. The rest is done by a `WindowSystem`, of which
//! each of `x11/`, `windows/` and `macos/` has one with the same methods. They share the rules for
//! what a key counts as (`keystroke.rs`), what is reported (`inbox.rs`) and where the window goes
//! (`placement.rs`).
//!
//! # minifb's pitfalls
//!
//! | Pitfall | Handled by |
//! |---|---|
//! | Its keys ignore the active layout, and its clicks are polled, so short ones are lost | Each system reads the events itself |
//! | A key that is released in another window stays down | `inbox.rs` reports the loss of focus |
//! | It cannot tell a monitor's size or scale, and has no full screen or minimum size | Each system asks for those itself |
//! | Its frame limiter runs slow | `platform/clock.rs` |
//! | X11: it crashes when `XMODIFIERS` names an input method that is not running | `x11/desktop.rs` turns input methods off |
//! | X11: it crashes on a 16-bit display | `x11/desktop.rs` asks the server first |
//! | X11: it shows the window before a class can be set | `x11/manager.rs` withdraws the window, and shows it again |
//! | X11: it claims the mouse buttons, which only one client may have | `x11/xlib.rs` gives them up |
//! | X11: a window that is uncovered stays black | `x11/system.rs` hears of it, and the frame is presented again |
//! | X11: Xlib ends the process when the display goes | `x11/system.rs` nearly always notices first; saves never wait for the exit |
//! | Wayland: its back end has no decorations on GNOME | Only the `x11` feature is on |

mod error;
mod icon;
mod inbox;
mod keystroke;
mod placement;
mod places;
mod window;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

pub use error::WindowError;
pub use window::Window;
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) use x11::{XConnection, Xcb};
