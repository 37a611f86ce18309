//! The window procedure that sees each message before minifb's own does.

use std::{cell::RefCell, rc::Rc};

use windows_sys::Win32::{
    Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM},
    UI::{
        Controls::WM_MOUSELEAVE,
        Input::KeyboardAndMouse::{TME_LEAVE, TRACKMOUSEEVENT, TrackMouseEvent, VK_F4},
        Shell::{DefSubclassProc, RemoveWindowSubclass, SetWindowSubclass},
        WindowsAndMessaging::{
            DefWindowProcW, MINMAXINFO, WHEEL_DELTA, WM_GETMINMAXINFO, WM_INPUTLANGCHANGE,
            WM_KEYDOWN, WM_KEYUP, WM_KILLFOCUS, WM_LBUTTONDOWN, WM_LBUTTONUP, WM_MBUTTONDOWN,
            WM_MBUTTONUP, WM_MOUSEMOVE, WM_MOUSEWHEEL, WM_RBUTTONDOWN, WM_RBUTTONUP, WM_SYSCHAR,
            WM_SYSKEYDOWN, WM_SYSKEYUP,
        },
    },
};

use super::keyboard;
use crate::{
    draw::{Point, Size},
    platform::display::error::WindowError,
    platform::input::{Button, Inbox},
};

/// The number that tells our procedure from any other on the window.
const SUBCLASS_ID: usize = 0;
/// A key message's scan code, with the bit that tells the arrows from the keypad.
const SCAN_CODE_BITS: u16 = 0x01ff;

/// What the window procedure works with.
pub(super) struct Listener {
    pub inbox: RefCell<Inbox>,
    /// The least size of the window, with its borders.
    pub smallest: Size,
}

/// Keeps our procedure on the window, and its listener alive, until it is dropped.
pub(super) struct Subclass {
    window: HWND,
    pub listener: Rc<Listener>,
}

impl Subclass {
    pub fn install(window: HWND, listener: Listener) -> Result<Self, WindowError> {
        let listener = Rc::new(listener);
        let data = Rc::as_ptr(&listener) as usize;
        // SAFETY: `drop` removes the procedure before the listener is freed.
        let installed = unsafe { SetWindowSubclass(window, Some(procedure), SUBCLASS_ID, data) };
        if installed == 0 {
            return Err(WindowError::Lost);
        }
        Ok(Self { window, listener })
    }
}

impl Drop for Subclass {
    fn drop(&mut self) {
        // SAFETY: a window that has gone already only makes the call fail.
        unsafe { RemoveWindowSubclass(self.window, Some(procedure), SUBCLASS_ID) };
    }
}

/// # Safety
/// Only Windows may call this, with the `data` that `Subclass::install` gave it.
unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    data: usize,
) -> LRESULT {
    // SAFETY: the listener outlives the procedure.
    let listener = unsafe { &*(data as *const Listener) };
    listener.note(window, message, first, second);
    match message {
        WM_GETMINMAXINFO => {
            // SAFETY: this message comes with a pointer to limits that are ours to change.
            let limits = unsafe { &mut *(second as *mut MINMAXINFO) };
            limits.ptMinTrackSize = POINT {
                x: listener.smallest.width,
                y: listener.smallest.height,
            };
            0
        }
        // minifb swallows every key that comes with Alt, so Alt+F4 is passed round it.
        WM_SYSKEYDOWN if first == usize::from(VK_F4) => {
            // SAFETY: the message is passed on as it came.
            unsafe { DefWindowProcW(window, message, first, second) }
        }
        // Windows would beep at Alt+Enter, for which it finds no menu.
        WM_SYSCHAR => 0,
        // SAFETY: the message is passed on as it came.
        _ => unsafe { DefSubclassProc(window, message, first, second) },
    }
}

impl Listener {
    /// Puts in the inbox whatever a message tells of the keys or the pointer.
    fn note(&self, window: HWND, message: u32, first: WPARAM, second: LPARAM) {
        // The two words of `second` are a pointer's x and y, or a key's repeats and scan code.
        let low = second as u16;
        let high = (second >> u16::BITS) as u16;
        let code = high & SCAN_CODE_BITS;
        let point = Point::new((low as i16).into(), (high as i16).into());
        let inbox = || self.inbox.borrow_mut();
        match message {
            WM_KEYDOWN | WM_SYSKEYDOWN => {
                let stroke = keyboard::keystroke(first as u16, code);
                inbox().key_down(&stroke, keyboard::alphabet());
            }
            WM_KEYUP | WM_SYSKEYUP => inbox().key_up(code),
            WM_INPUTLANGCHANGE => inbox().set_layout(keyboard::alphabet().layout),
            WM_KILLFOCUS => inbox().lose_focus(),
            WM_LBUTTONDOWN => inbox().button_down(Button::Main, point),
            WM_RBUTTONDOWN => inbox().button_down(Button::Right, point),
            WM_MBUTTONDOWN => inbox().button_down(Button::Middle, point),
            // The pointer is not captured, so a drag that goes outside ends with `WM_MOUSELEAVE`.
            WM_LBUTTONUP => inbox().button_up(Button::Main, Some(point)),
            WM_RBUTTONUP => inbox().button_up(Button::Right, Some(point)),
            WM_MBUTTONUP => inbox().button_up(Button::Middle, Some(point)),
            WM_MOUSEMOVE => {
                watch_for_leaving(window);
                inbox().set_pointer(Some(point));
            }
            WM_MOUSEWHEEL => {
                // The high word of `first` is how far the wheel has turned away from the user.
                let away = (first >> u16::BITS) as i16;
                inbox().turn_wheel(-f64::from(away) / f64::from(WHEEL_DELTA));
            }
            WM_MOUSELEAVE => inbox().set_pointer(None),
            _ => {}
        }
    }
}

/// Asks for one `WM_MOUSELEAVE`, which Windows does not send unasked.
fn watch_for_leaving(window: HWND) {
    let mut request = TRACKMOUSEEVENT {
        cbSize: size_of::<TRACKMOUSEEVENT>() as u32,
        dwFlags: TME_LEAVE,
        hwndTrack: window,
        dwHoverTime: 0,
    };
    // SAFETY: the request states its own size.
    unsafe { TrackMouseEvent(&mut request) };
}
