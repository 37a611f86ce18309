//! Full screen: the window manager's where it offers one, and else a window as large as its monitor.

use x11rb::{
    connection::Connection,
    protocol::xproto::{AtomEnum, ClientMessageEvent, PropMode, Window},
    wrapper::ConnectionExt as _,
};

use super::{desktop::Desktop, manager};
use crate::{draw::Rect, platform::display::error::WindowError};

/// The mark in an EWMH message that says that an ordinary application sent it.
const FROM_APPLICATION: u32 = 1;

pub(super) struct FullScreen {
    window: Window,
    /// Where the window was before we enlarged it ourselves, for as long as it is enlarged.
    former_area: Option<Rect>,
}

impl FullScreen {
    pub fn new(window: Window) -> Self {
        Self {
            window,
            former_area: None,
        }
    }

    /// Asks the server whether the window is in full screen.
    pub fn is_on(&self, desktop: &Desktop) -> Result<bool, WindowError> {
        let states = desktop.property(self.window, desktop.atoms._NET_WM_STATE)?;
        let is_on_by_manager = states.contains(&desktop.atoms._NET_WM_STATE_FULLSCREEN);
        Ok(is_on_by_manager || self.former_area.is_some())
    }

    /// Marks a withdrawn window, so that the manager shows it in full screen from the start.
    pub fn ask_in_advance(&self, desktop: &Desktop) -> Result<(), WindowError> {
        if is_offered(desktop)? {
            desktop.server().change_property32(
                PropMode::REPLACE,
                self.window,
                desktop.atoms._NET_WM_STATE,
                AtomEnum::ATOM,
                &[desktop.atoms._NET_WM_STATE_FULLSCREEN],
            )?;
        }
        Ok(())
    }

    /// Asks for a window that is shown to enter or leave full screen.
    pub fn set(&mut self, desktop: &Desktop, on: bool) -> Result<(), WindowError> {
        if self.former_area.is_none() && is_offered(desktop)? {
            self.ask_manager(desktop, on)?;
        } else if on {
            self.enlarge(desktop)?;
        } else if let Some(area) = self.former_area.take() {
            manager::move_to(desktop, self.window, area)?;
        }
        Ok(desktop.server().flush()?)
    }

    fn ask_manager(&self, desktop: &Desktop, on: bool) -> Result<(), WindowError> {
        let state = desktop.atoms._NET_WM_STATE_FULLSCREEN;
        // EWMH has 1 for adding a state and 0 for removing it, and room for a second state.
        let words = [u32::from(on), state, 0, FROM_APPLICATION, 0];
        let name = desktop.atoms._NET_WM_STATE;
        let bits = u32::BITS as u8;
        desktop.tell_manager(ClientMessageEvent::new(bits, self.window, name, words))
    }

    fn enlarge(&mut self, desktop: &Desktop) -> Result<(), WindowError> {
        let area = desktop.area_of(self.window)?;
        self.former_area.get_or_insert(area);
        let monitor = desktop.monitor_at(Some(area.centre()))?;
        manager::move_to(desktop, self.window, monitor)
    }
}

/// Whether a manager runs that has a full screen. One that has ended may have left its list behind.
fn is_offered(desktop: &Desktop) -> Result<bool, WindowError> {
    let offers = desktop.property(desktop.root, desktop.atoms._NET_SUPPORTED)?;
    Ok(offers.contains(&desktop.atoms._NET_WM_STATE_FULLSCREEN) && desktop.has_manager()?)
}
