//! minifb's window as our own connection sees it: setting it up, and reading its events.

use std::{
    os::fd::{AsRawFd, RawFd},
    time::{Duration, Instant},
};

use x11rb::{
    connection::Connection,
    protocol::{
        Event,
        xproto::{
            ButtonIndex, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, NotifyDetail,
            NotifyMode, Window,
        },
    },
    wrapper::ConnectionExt as _,
};

use super::{
    desktop::Desktop, full_screen::FullScreen, keyboard::Keyboard, manager, patches::Patcher,
    sockets, xlib,
};
use crate::{
    app::InputEvent,
    draw::{Canvas, Point, Rect, Size},
    platform::display::{error::WindowError, placement::Placement},
    platform::input::{Button, Inbox},
};

pub struct WindowSystem {
    desktop: Desktop,
    minifb_socket: RawFd,
    keyboard: Keyboard,
    full_screen: FullScreen,
    patcher: Patcher,
    inbox: Inbox,
    size: Size,
    /// Whether the keys are ours wherever the pointer is. With no window manager they follow it.
    has_focus: bool,
    /// Whether part of the window has come into view since the last whole frame.
    is_uncovered: bool,
    is_mapped: bool,
    is_minimised: bool,
}

impl WindowSystem {
    /// Takes over the input and the pixels of minifb's new window, and sets it up.
    pub fn attach(
        desktop: Desktop,
        inner: &mut minifb::Window,
        title: &str,
        placement: &Placement,
        full_screen: bool,
    ) -> Result<Self, WindowError> {
        let window = xlib::id(inner);
        let mut inbox = Inbox::default();
        let mut system = Self {
            minifb_socket: xlib::take_over(inner)?,
            keyboard: Keyboard::watch(desktop.server(), &mut inbox)?,
            full_screen: FullScreen::new(window),
            patcher: Patcher::new(desktop.server(), window)?,
            desktop,
            inbox,
            size: placement.area.size(),
            has_focus: false,
            is_uncovered: true,
            is_mapped: true,
            is_minimised: false,
        };
        system.show(window, placement, full_screen)?;
        // A manager may have chosen another size than the one that was asked for.
        let geometry = system.desktop.server().get_geometry(window)?.reply()?;
        system.size = Size::new(geometry.width.into(), geometry.height.into());
        // Scripts find the window by its title, so that comes once it is ready for their keys.
        inner.set_title(title);
        // This sends the title, which Xlib holds back.
        inner.update();
        Ok(system)
    }

    /// Shows the window afresh, with its class and in its proper place, and starts to listen to it.
    fn show(
        &mut self,
        window: Window,
        placement: &Placement,
        full_screen: bool,
    ) -> Result<(), WindowError> {
        let desktop = &self.desktop;
        let mut is_withdrawn = false;
        if desktop.has_manager()? {
            is_withdrawn = manager::withdraw(desktop, window)?;
        }
        listen(desktop, window)?;
        manager::describe(desktop, window, placement)?;
        manager::move_to(desktop, window, placement.area)?;
        if is_withdrawn {
            if full_screen {
                self.full_screen.ask_in_advance(desktop)?;
            }
            manager::show(desktop, window)?;
        }
        if full_screen {
            self.full_screen.set(desktop, true)?;
            self.inbox.set_full_screen(self.full_screen.is_on(desktop)?);
        }
        Ok(desktop.server().sync()?)
    }

    /// The window's width and height in pixels.
    pub fn size(&self) -> (usize, usize) {
        (self.size.width as usize, self.size.height as usize)
    }

    pub fn set_full_screen(&mut self, on: bool) {
        let asked = self.full_screen.set(&self.desktop, on);
        // Only a lost display makes this fail, which the next poll reports.
        if let Ok(is_on) = asked.and_then(|()| self.full_screen.is_on(&self.desktop)) {
            self.inbox.set_full_screen(is_on);
        }
    }

    /// The events that have come. Ours are read before minifb reads its own, because an old Xlib
    /// ends the process when it finds the display gone.
    pub fn poll(&mut self, inner: &mut minifb::Window) -> Result<Vec<InputEvent>, WindowError> {
        while let Some(event) = self.desktop.server().poll_for_event()? {
            self.handle(event)?;
        }
        if xlib::is_lost() {
            return Err(WindowError::Lost);
        }
        // An update waits for an answer from the server, so it is made only when there is news.
        if sockets::wait_for_any([self.minifb_socket], Duration::ZERO) {
            inner.update();
        }
        Ok(self.inbox.take())
    }

    /// Sleeps until `deadline`, or until an event comes if that is sooner.
    pub fn wait_for_event(&mut self, deadline: Instant) -> Result<(), WindowError> {
        // An event that came while we waited for an answer has left the socket already.
        let server = self.desktop.server();
        if let Some(event) = server.poll_for_event()? {
            return self.handle(event);
        }
        if self.inbox.is_empty() && !xlib::is_lost() {
            let both = [server.stream().as_raw_fd(), self.minifb_socket];
            sockets::wait_for_any(both, deadline.saturating_duration_since(Instant::now()));
        }
        Ok(())
    }

    pub fn is_hidden(&self) -> bool {
        self.is_minimised || !self.is_mapped
    }

    fn handle(&mut self, event: Event) -> Result<(), WindowError> {
        let inbox = &mut self.inbox;
        match event {
            Event::KeyPress(key) => self.keyboard.press(&key, inbox),
            Event::KeyRelease(key) => inbox.key_up(key.detail.into()),
            Event::XkbStateNotify(state) => self.keyboard.switch_group(state.group.into(), inbox),
            Event::XkbMapNotify(_) | Event::XkbNewKeyboardNotify(_) => {
                self.keyboard.reload(self.desktop.server(), inbox)?;
            }
            // X11 reports each notch of the wheel as a press of the fourth or the fifth button.
            Event::ButtonPress(press) if press.detail == u8::from(ButtonIndex::M4) => {
                inbox.turn_wheel(-1.0);
            }
            Event::ButtonPress(press) if press.detail == u8::from(ButtonIndex::M5) => {
                inbox.turn_wheel(1.0);
            }
            Event::ButtonPress(press) => {
                if let Some(button) = button(press.detail) {
                    let point = Point::new(press.event_x.into(), press.event_y.into());
                    inbox.button_down(button, point);
                }
            }
            Event::ButtonRelease(release) => {
                if let Some(button) = button(release.detail) {
                    inbox.button_up(button, within(self.size, release.event_x, release.event_y));
                }
            }
            // A manager borrows the pointer for each click. Any other entry comes with a motion,
            // unless the window has opened under a resting pointer, which should choose nothing.
            Event::EnterNotify(at) if at.mode == NotifyMode::UNGRAB => {
                inbox.set_pointer(within(self.size, at.event_x, at.event_y));
            }
            Event::MotionNotify(to) => inbox.set_pointer(within(self.size, to.event_x, to.event_y)),
            Event::LeaveNotify(_) => {
                inbox.set_pointer(None);
                if !self.has_focus && inbox.has_key_down() {
                    inbox.lose_focus();
                }
            }
            Event::FocusIn(focus) => self.has_focus = focus.detail != NotifyDetail::POINTER,
            Event::FocusOut(_) => {
                self.has_focus = false;
                inbox.lose_focus();
            }
            Event::PropertyNotify(change) if change.atom == self.desktop.atoms._NET_WM_STATE => {
                inbox.set_full_screen(self.full_screen.is_on(&self.desktop)?);
                self.is_minimised = manager::is_minimised(&self.desktop, change.window)?;
            }
            Event::MapNotify(_) => self.is_mapped = true,
            Event::UnmapNotify(_) => self.is_mapped = false,
            Event::ConfigureNotify(change) => {
                self.size = Size::new(change.width.into(), change.height.into());
            }
            Event::Expose(_) => self.is_uncovered = true,
            Event::DestroyNotify(_) => return Err(WindowError::Lost),
            _ => {}
        }
        Ok(())
    }

    /// Shows the canvas. That is nearly all of a frame's cost, so only what has changed is sent,
    /// unless the window has been uncovered.
    pub fn present(
        &mut self,
        _: &mut minifb::Window,
        canvas: &mut Canvas,
    ) -> Result<(), WindowError> {
        let whole = [canvas.size().into()];
        let parts = if self.is_uncovered {
            &whole
        } else {
            canvas.changes()
        };
        self.is_uncovered = false;
        let server = self.desktop.server();
        self.patcher.send(server, canvas.frame(), parts)?;
        self.patcher.share_if_due(server, canvas);
        Ok(())
    }
}

/// Asks the server for the window's events.
fn listen(desktop: &Desktop, window: Window) -> Result<(), WindowError> {
    let keys = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::FOCUS_CHANGE;
    let crossings = EventMask::ENTER_WINDOW | EventMask::LEAVE_WINDOW;
    let buttons = EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE;
    let pointer = buttons | EventMask::POINTER_MOTION | crossings;
    let state = EventMask::EXPOSURE | EventMask::STRUCTURE_NOTIFY | EventMask::PROPERTY_CHANGE;
    let attributes = ChangeWindowAttributesAux::new().event_mask(keys | pointer | state);
    let request = desktop
        .server()
        .change_window_attributes(window, &attributes)?;
    Ok(request.check()?)
}

/// The button with this number, if it is one that we use.
fn button(number: u8) -> Option<Button> {
    match ButtonIndex::from(number) {
        ButtonIndex::M1 => Some(Button::Main),
        ButtonIndex::M2 => Some(Button::Middle),
        ButtonIndex::M3 => Some(Button::Right),
        _ => None,
    }
}

/// The point, if it is in a window of this size. A drag is reported even outside the window.
fn within(size: Size, x: i16, y: i16) -> Option<Point> {
    let point = Point::new(x.into(), y.into());
    Rect::from(size).contains(point).then_some(point)
}
