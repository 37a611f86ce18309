//! The screens.

use objc2::{MainThreadMarker, rc::Retained};
use objc2_app_kit::{NSApplication, NSEvent, NSScreen};
use objc2_foundation::{NSPointInRect, NSRect};

use crate::{
    draw::Rect,
    platform::display::{
        error::WindowError,
        placement::{Monitor, ORDINARY_DPI},
    },
};

pub struct Desktop {
    pub(super) application: Retained<NSApplication>,
    /// AppKit works only on the main thread, and this is the proof that we are on it.
    main_thread: MainThreadMarker,
}

impl Desktop {
    pub fn connect() -> Result<Self, WindowError> {
        let main_thread = MainThreadMarker::new().expect("the window is opened by the main thread");
        Ok(Self {
            application: NSApplication::sharedApplication(main_thread),
            main_thread,
        })
    }

    /// The screen that has the pointer, or else the primary one, without its menu bar and Dock.
    /// It is in AppKit's terms: in points, with y going up.
    pub fn monitor(&self) -> Result<Monitor, WindowError> {
        let screens = NSScreen::screens(self.main_thread).to_vec();
        let pointer = NSEvent::mouseLocation();
        let pointed_at = screens
            .iter()
            .find(|screen| NSPointInRect(pointer, screen.frame()));
        let screen = pointed_at.or(screens.first()).ok_or(WindowError::Lost)?;
        let NSRect { origin, size } = screen.visibleFrame();
        Ok(Monitor {
            area: Rect::new(
                origin.x as i32,
                origin.y as i32,
                size.width as i32,
                size.height as i32,
            ),
            // minifb makes each pixel a point, which enlarges it for a Retina display without blur.
            dpi: Some(ORDINARY_DPI),
        })
    }
}
