//! The window, its keys and its pointer.
//!
//! minifb makes the window and, except on X11, shows its frames. The rest is done by a
//! `WindowSystem`, of which each of `x11/`, `windows/` and `macos/` has one with the same methods.
//! They share the rules for what a key counts as and what is reported (`platform/input/`),
//! and for where the window goes (`placement.rs`).
//!
//! # minifb's pitfalls
//!
//! | Pitfall | Handled by |
//! |---|---|
//! | Its keys ignore the active layout, and its clicks are polled, so short ones are lost | Each system reads the events itself |
//! | A key that is released in another window stays down | `input/inbox.rs` reports the loss of focus |
//! | It cannot tell a monitor's size or scale, and has no full screen or minimum size | Each system asks for those itself |
//! | Its frame limiter runs slow | `platform/clock.rs` |
//! | X11: it crashes when `XMODIFIERS` names an input method that is not running | `x11/desktop.rs` turns input methods off |
//! | X11: it crashes on a 16-bit display | `x11/desktop.rs` asks the server first |
//! | X11: it shows the window before a class can be set | `x11/manager.rs` withdraws the window, and shows it again |
//! | X11: it claims the mouse buttons, which only one client may have | `x11/xlib.rs` gives them up |
//! | X11: it copies each frame, and sends it whole | `x11/patches.rs` sends the pixels instead, through shared memory where it can |
//! | X11: each update waits for the server to say where the pointer is | `x11/system.rs` updates it only when it has an event |
//! | X11: a window that is uncovered stays black | `x11/system.rs` hears of it, and the frame is presented again |
//! | X11: Xlib ends the process when the display or the window goes | `x11/xlib.rs` gives it handlers that only take note |
//! | Windows: it swallows Alt+F4 | `windows/messages.rs` passes it on |
//! | macOS: it never reports a lost focus, or a size that did not come from a drag | `macos/system.rs` asks AppKit |
//! | macOS: it draws under the title bar | `macos/system.rs` fits its view below |
//! | macOS: its Cmd-Q ends the process at once | `macos/system.rs` has that close the window |
//! | Windows and macOS: nothing says that the window was uncovered | `whole_frames.rs` presents ten times a second |
//! | Wayland: its back end has no decorations on GNOME | Only the `x11` feature is on |
//!
//! The rows for Windows and macOS come from minifb's source. Our code for those has never been run.

mod error;
mod icon;
#[cfg(target_os = "macos")]
mod macos;
mod placement;
#[cfg(any(windows, target_os = "macos"))]
mod whole_frames;
mod window;
#[cfg(windows)]
mod windows;
#[cfg(not(any(windows, target_os = "macos")))]
mod x11;

pub use error::WindowError;
pub use window::Window;
#[cfg(not(any(windows, target_os = "macos")))]
pub(super) use x11::{XConnection, Xcb};
