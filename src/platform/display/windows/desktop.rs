//! The monitors and the scale.

use windows_sys::Win32::{
    Foundation::{POINT, RECT},
    Graphics::Gdi::{
        GetMonitorInfoW, HMONITOR, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromPoint,
    },
    UI::{
        HiDpi::GetDpiForSystem,
        WindowsAndMessaging::{GetCursorPos, SetProcessDPIAware},
    },
};

use crate::{
    draw::Rect,
    platform::display::{error::WindowError, placement::Monitor},
};

pub struct Desktop;

impl Desktop {
    /// Asks for real pixels. Windows would otherwise enlarge the window, and blur it.
    pub fn connect() -> Result<Self, WindowError> {
        // SAFETY: this takes no arguments, and no window exists yet.
        unsafe { SetProcessDPIAware() };
        Ok(Self)
    }

    /// The monitor that has the pointer, or else the primary one, without its task bar.
    pub fn monitor(&self) -> Result<Monitor, WindowError> {
        let mut pointer = POINT::default();
        // SAFETY: `pointer` is there to be written to, and any point may be asked about.
        let monitor = unsafe {
            GetCursorPos(&mut pointer);
            MonitorFromPoint(pointer, MONITOR_DEFAULTTOPRIMARY)
        };
        // SAFETY: this takes no arguments.
        let dpi = unsafe { GetDpiForSystem() };
        Ok(Monitor {
            area: from_edges(describe(monitor).rcWork),
            dpi: Some(dpi.into()),
        })
    }
}

/// A monitor's areas, with and without its task bar.
pub(super) fn describe(monitor: HMONITOR) -> MONITORINFO {
    let mut about = MONITORINFO {
        cbSize: size_of::<MONITORINFO>() as u32,
        ..MONITORINFO::default()
    };
    // SAFETY: `about` states its own size, and a bad handle only makes the call fail.
    unsafe { GetMonitorInfoW(monitor, &mut about) };
    about
}

pub(super) fn from_edges(edges: RECT) -> Rect {
    let width = edges.right - edges.left;
    let height = edges.bottom - edges.top;
    Rect::new(edges.left, edges.top, width, height)
}
