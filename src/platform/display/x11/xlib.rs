//! The little that must be done on minifb's own connection, which belongs to Xlib.

use std::{
    ffi::{c_int, c_void},
    os::fd::RawFd,
    ptr,
    sync::atomic::{AtomicBool, Ordering},
};

use libloading::os::unix::Library;
use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11_dl::xlib::{Display, False, NoEventMask, XErrorEvent, Xlib};

use crate::platform::display::error::WindowError;

/// The library has the second name on some of the BSDs.
const LIBRARY_NAMES: [&str; 2] = ["libX11.so.6", "libX11.so"];

/// Whether Xlib has found the display or the window gone. Its handlers serve the whole process.
static IS_LOST: AtomicBool = AtomicBool::new(false);

// These two types are as `Xlib.h` has them. x11-dl lacks the function.
type ExitHandler = unsafe extern "C" fn(*mut Display, *mut c_void);
type SetExitHandler = unsafe extern "C" fn(*mut Display, ExitHandler, *mut c_void);

/// Keeps Xlib from ending the process, and has minifb hear of nothing but a request to close.
/// Returns the socket on which that would come, which is open as long as the window.
///
/// Just one client may listen for a window's mouse buttons, so minifb must stop before we can
/// start. And if it heard of the window's size, it would keep a second framebuffer that large.
pub(super) fn take_over(window: &minifb::Window) -> Result<RawFd, WindowError> {
    let handle = window.display_handle().map_err(|_| WindowError::Lost)?;
    let RawDisplayHandle::Xlib(handle) = handle.as_raw() else {
        return Err(WindowError::Lost);
    };
    let display = handle.display.ok_or(WindowError::Lost)?.as_ptr().cast();
    // minifb has loaded the library, and this is the same copy.
    let xlib = Xlib::open().map_err(|_| WindowError::Lost)?;
    // SAFETY: the display and the window live as long as `window`, and no other thread uses them.
    unsafe {
        (xlib.XSetErrorHandler)(Some(note_refusal));
        // A broken connection calls two handlers in turn, and by default either of them exits.
        if let Some(set_exit_handler) = exit_handler_setter() {
            (xlib.XSetIOErrorHandler)(Some(note_broken_connection));
            set_exit_handler(display, stay_alive, ptr::null_mut());
        }
        (xlib.XSelectInput)(display, id(window).into(), NoEventMask);
        (xlib.XSync)(display, False);
        Ok((xlib.XConnectionNumber)(display))
    }
}

/// Whether the display or the window has gone, after which minifb must be left alone.
pub(super) fn is_lost() -> bool {
    IS_LOST.load(Ordering::Relaxed)
}

/// The number by which the server knows minifb's window.
pub(super) fn id(window: &minifb::Window) -> u32 {
    window.get_window_handle() as usize as u32
}

/// `XSetIOErrorExitHandler`, which came with libX11 1.7. An older one exits whatever we do.
fn exit_handler_setter() -> Option<SetExitHandler> {
    // SAFETY: the function has this type, and minifb keeps the library loaded.
    unsafe {
        let mut names = LIBRARY_NAMES.iter();
        let library = names.find_map(|name| Library::new(*name).ok())?;
        Some(*library.get("XSetIOErrorExitHandler").ok()?)
    }
}

/// minifb now asks only about its window, so the server refuses only once that is destroyed.
extern "C" fn note_refusal(_: *mut Display, _: *mut XErrorEvent) -> c_int {
    IS_LOST.store(true, Ordering::Relaxed);
    0
}

extern "C" fn note_broken_connection(_: *mut Display) -> c_int {
    IS_LOST.store(true, Ordering::Relaxed);
    0
}

/// When this returns, so does the call that met the broken connection.
extern "C" fn stay_alive(_: *mut Display, _: *mut c_void) {}
