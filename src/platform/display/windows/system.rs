//! Setting minifb's window up, and its full screen.

use std::{cell::RefCell, ptr};

use windows_sys::Win32::{
    Foundation::{HWND, RECT},
    Graphics::Gdi::{MONITOR_DEFAULTTONEAREST, MonitorFromWindow},
    UI::WindowsAndMessaging::{
        AdjustWindowRect, CreateIconFromResourceEx, GWL_STYLE, GetClientRect, GetWindowLongW,
        GetWindowPlacement, ICON_BIG, LR_DEFAULTCOLOR, SWP_FRAMECHANGED, SWP_NOMOVE, SWP_NOSIZE,
        SWP_NOZORDER, SendMessageW, SetWindowLongW, SetWindowPlacement, SetWindowPos,
        WINDOWPLACEMENT, WM_SETICON, WS_OVERLAPPEDWINDOW,
    },
};

use super::{
    desktop::{Desktop, describe, from_edges},
    keyboard,
    messages::{Listener, Subclass},
};
use crate::{
    app::InputEvent,
    draw::{Canvas, Rect},
    platform::display::{
        error::WindowError, icon, placement::Placement, whole_frames::WholeFrames,
    },
    platform::input::Inbox,
};

/// The version of the icon format, which is the same for every icon.
const ICON_VERSION: u32 = 0x0003_0000;

pub struct WindowSystem {
    window: HWND,
    subclass: Subclass,
    frames: WholeFrames,
    /// Where the window was before full screen, for as long as that lasts.
    former_place: Option<WINDOWPLACEMENT>,
}

impl WindowSystem {
    /// Takes over the input of minifb's new window, and gives it its title, place and size.
    pub fn attach(
        _: Desktop,
        inner: &mut minifb::Window,
        title: &str,
        placement: &Placement,
        full_screen: bool,
    ) -> Result<Self, WindowError> {
        let window = inner.get_window_handle().cast();
        let mut inbox = Inbox::default();
        inbox.set_layout(keyboard::alphabet().layout);
        let listener = Listener {
            inbox: RefCell::new(inbox),
            smallest: with_borders(placement.smallest.into()).size(),
        };
        let mut system = Self {
            window,
            subclass: Subclass::install(window, listener)?,
            frames: WholeFrames::default(),
            former_place: None,
        };
        // minifb ignores every message, even of a new size, until its first update.
        inner.update();
        inner.set_title(title);
        system.set_icon();
        system.move_to(with_borders(placement.area));
        system.set_full_screen(full_screen);
        Ok(system)
    }

    fn set_icon(&self) {
        let bytes = icon::PNG.as_ptr();
        let length = icon::PNG.len() as u32;
        let is_icon = true.into();
        // SAFETY: the bytes have that length, and are only read. A null icon is allowed.
        unsafe {
            let icon = CreateIconFromResourceEx(
                bytes,
                length,
                is_icon,
                ICON_VERSION,
                0,
                0,
                LR_DEFAULTCOLOR,
            );
            SendMessageW(self.window, WM_SETICON, ICON_BIG as usize, icon as isize);
        }
    }

    /// The window's width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        let mut edges = RECT::default();
        // SAFETY: `edges` is there to be written to.
        unsafe { GetClientRect(self.window, &mut edges) };
        (edges.right as usize, edges.bottom as usize)
    }

    /// Windows takes a window that has no borders and covers its monitor to be in full screen.
    pub fn set_full_screen(&mut self, on: bool) {
        if on {
            self.cover_monitor();
        } else if let Some(place) = self.former_place.take() {
            self.set_borders(true);
            // SAFETY: the placement is one that Windows gave.
            unsafe { SetWindowPlacement(self.window, &place) };
        }
        self.subclass
            .listener
            .inbox
            .borrow_mut()
            .set_full_screen(on);
    }

    fn cover_monitor(&mut self) {
        let mut place = WINDOWPLACEMENT {
            length: size_of::<WINDOWPLACEMENT>() as u32,
            ..WINDOWPLACEMENT::default()
        };
        // SAFETY: `place` states its own size.
        let monitor = unsafe {
            GetWindowPlacement(self.window, &mut place);
            MonitorFromWindow(self.window, MONITOR_DEFAULTTONEAREST)
        };
        self.former_place.get_or_insert(place);
        self.set_borders(false);
        self.move_to(from_edges(describe(monitor).rcMonitor));
    }

    fn set_borders(&self, on: bool) {
        let only_redraw = SWP_FRAMECHANGED | SWP_NOMOVE | SWP_NOSIZE | SWP_NOZORDER;
        // SAFETY: these take only numbers and the window's handle.
        unsafe {
            let bare = GetWindowLongW(self.window, GWL_STYLE) as u32 & !WS_OVERLAPPEDWINDOW;
            let style = if on { bare | WS_OVERLAPPEDWINDOW } else { bare };
            SetWindowLongW(self.window, GWL_STYLE, style as i32);
            SetWindowPos(self.window, ptr::null_mut(), 0, 0, 0, 0, only_redraw);
        }
    }

    /// Has the window, with its borders, cover this part of the desktop.
    fn move_to(&self, area: Rect) {
        let Rect {
            x,
            y,
            width,
            height,
        } = area;
        // SAFETY: this takes only numbers and the window's handle.
        unsafe {
            SetWindowPos(
                self.window,
                ptr::null_mut(),
                x,
                y,
                width,
                height,
                SWP_NOZORDER,
            )
        };
    }

    /// The events that have come. Our window procedure notes them while minifb updates.
    pub fn poll(&mut self, inner: &mut minifb::Window) -> Result<Vec<InputEvent>, WindowError> {
        inner.update();
        Ok(self.subclass.listener.inbox.borrow_mut().take())
    }

    /// Returns at once, as `whole_frames.rs` needs every frame to keep the window fresh.
    pub fn wait_for_event(&mut self, _deadline: std::time::Instant) -> Result<(), WindowError> {
        Ok(())
    }

    /// Nothing here says when the window is out of sight.
    pub fn is_hidden(&self) -> bool {
        false
    }

    /// Shows the canvas whole, as no parts can be sent here.
    pub fn present(
        &mut self,
        inner: &mut minifb::Window,
        canvas: &Canvas,
    ) -> Result<(), WindowError> {
        self.frames.present(inner, canvas)
    }
}

/// The area of a window whose inside is `area`.
fn with_borders(area: Rect) -> Rect {
    let mut edges = RECT {
        left: area.x,
        top: area.y,
        right: area.right(),
        bottom: area.bottom(),
    };
    let has_menu = false.into();
    // SAFETY: `edges` is there to be written to.
    unsafe { AdjustWindowRect(&mut edges, WS_OVERLAPPEDWINDOW, has_menu) };
    from_edges(edges)
}
