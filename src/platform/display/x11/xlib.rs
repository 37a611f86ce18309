//! The one thing that must be asked over minifb's own connection, which belongs to Xlib.

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{False, NoEventMask, Xlib};

use crate::platform::display::error::WindowError;

/// Has minifb hear of nothing but a request to close. Just one client may listen for a window's
/// mouse buttons, so it must stop before we can start. And if it heard of the window's size, it
/// would keep a second framebuffer that large.
pub(super) fn stop_listening(window: &minifb::Window) -> Result<(), WindowError> {
    let handle = window.display_handle().map_err(|_| WindowError::Lost)?;
    let RawDisplayHandle::Xlib(handle) = handle.as_raw() else {
        return Err(WindowError::Lost);
    };
    let display = handle.display.ok_or(WindowError::Lost)?.as_ptr().cast();
    // minifb has loaded the library, and this is the same copy.
    let xlib = Xlib::open().map_err(|_| WindowError::Lost)?;
    // SAFETY: the display and the window live as long as `window`, and no other thread uses them.
    unsafe {
        (xlib.XSelectInput)(display, id(window).into(), NoEventMask);
        (xlib.XSync)(display, False);
    }
    Ok(())
}

/// The number by which the server knows minifb's window.
pub(super) fn id(window: &minifb::Window) -> u32 {
    window.get_window_handle() as usize as u32
}
