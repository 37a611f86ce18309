//! Setting minifb's window up, and asking it each frame for what has no event.

use std::{cell::RefCell, rc::Rc};

use objc2::{
    AnyThread, MainThreadOnly,
    rc::{Retained, autoreleasepool},
    sel,
};
use objc2_app_kit::{
    NSApplication, NSImage, NSView, NSWindow, NSWindowCollectionBehavior, NSWindowStyleMask,
};
use objc2_foundation::{NSData, NSPoint, NSRect, NSSize};
use raw_window_handle::{HasWindowHandle, RawWindowHandle};

use super::{
    desktop::Desktop,
    events::{EventTap, pixel_at},
    keyboard,
};
use crate::{
    app::InputEvent,
    draw::{Canvas, Rect},
    platform::display::{
        error::WindowError, icon, placement::Placement, whole_frames::WholeFrames,
    },
    platform::input::Inbox,
};

pub struct WindowSystem {
    window: Retained<NSWindow>,
    /// The view in which minifb shows the frames.
    view: Retained<NSView>,
    inbox: Rc<RefCell<Inbox>>,
    _tap: EventTap,
    frames: WholeFrames,
    has_focus: bool,
}

impl WindowSystem {
    /// Takes over the input of minifb's new window, and gives it its title, place and size.
    pub fn attach(
        desktop: Desktop,
        inner: &mut minifb::Window,
        title: &str,
        placement: &Placement,
        full_screen: bool,
    ) -> Result<Self, WindowError> {
        let view = view_of(inner).ok_or(WindowError::Lost)?;
        let window = view.window().ok_or(WindowError::Lost)?;
        inner.set_title(title);
        set_icon(&desktop.application);
        make_quit_close_the_window(&desktop.application, &window);
        window.setCollectionBehavior(NSWindowCollectionBehavior::FullScreenPrimary);
        window.setMinSize(with_title_bar(&window, placement.smallest.into()).size);
        window.setFrame_display(with_title_bar(&window, placement.area), false);
        // minifb would drop a frame that came before its first update.
        inner.update();

        let inbox = Rc::new(RefCell::new(Inbox::default()));
        inbox.borrow_mut().set_layout(keyboard::alphabet().layout);
        let mut system = Self {
            _tap: EventTap::install(view.clone(), inbox.clone())?,
            window,
            view,
            inbox,
            frames: WholeFrames::default(),
            has_focus: false,
        };
        system.fit_view();
        system.set_full_screen(full_screen);
        Ok(system)
    }

    /// The window's width and height in points. minifb's own figures change only after a drag.
    pub fn size(&self) -> (usize, usize) {
        let size = self.view.bounds().size;
        (size.width as usize, size.height as usize)
    }

    pub fn set_full_screen(&mut self, on: bool) {
        if on != self.is_full_screen() {
            self.window.toggleFullScreen(None);
        }
    }

    fn is_full_screen(&self) -> bool {
        self.window
            .styleMask()
            .contains(NSWindowStyleMask::FullScreen)
    }

    /// The events that have come. The tap notes keys and clicks while minifb updates.
    pub fn poll(&mut self, inner: &mut minifb::Window) -> Result<Vec<InputEvent>, WindowError> {
        inner.update();
        // What AppKit makes along the way is freed when the pool ends.
        autoreleasepool(|_| {
            self.fit_view();
            self.note_state();
        });
        Ok(self.inbox.borrow_mut().take())
    }

    /// Notes the focus, full screen and the pointer.
    fn note_state(&mut self) {
        let mut inbox = self.inbox.borrow_mut();
        let has_focus = self.window.isKeyWindow();
        if self.has_focus && !has_focus {
            inbox.lose_focus();
        }
        self.has_focus = has_focus;
        inbox.set_full_screen(self.is_full_screen());
        let pointer = self.window.mouseLocationOutsideOfEventStream();
        if has_focus {
            inbox.set_pointer(pixel_at(&self.view, pointer));
        } else {
            // Another window may lie between the pointer and ours.
            inbox.set_pointer(None);
        }
    }

    /// Keeps the view below the title bar. minifb has its window count the bar as content, so the
    /// class is asked, and not the window.
    fn fit_view(&self) {
        let window = &self.window;
        let style = window.styleMask();
        let inside =
            NSWindow::contentRectForFrameRect_styleMask(window.frame(), style, window.mtm());
        let wanted = NSRect::new(NSPoint::ZERO, inside.size);
        if self.view.frame() != wanted {
            self.view.setFrame(wanted);
        }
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

fn view_of(inner: &minifb::Window) -> Option<Retained<NSView>> {
    let RawWindowHandle::AppKit(handle) = inner.window_handle().ok()?.as_raw() else {
        return None;
    };
    // SAFETY: the handle is of a view that lives as long as minifb's window.
    unsafe { Retained::retain(handle.ns_view.as_ptr().cast()) }
}

/// The frame of a window whose inside is `area`.
fn with_title_bar(window: &NSWindow, area: Rect) -> NSRect {
    let corner = NSPoint::new(area.x.into(), area.y.into());
    let inside = NSRect::new(corner, NSSize::new(area.width.into(), area.height.into()));
    NSWindow::frameRectForContentRect_styleMask(inside, window.styleMask(), window.mtm())
}

fn set_icon(application: &NSApplication) {
    let image = NSImage::initWithData(NSImage::alloc(), &NSData::with_bytes(icon::PNG));
    // SAFETY: AppKit takes a missing image to mean the usual icon.
    unsafe { application.setApplicationIconImage(image.as_deref()) };
}

/// Has Cmd-Q act as the close button. minifb's Quit ends the process before anything is saved.
fn make_quit_close_the_window(application: &NSApplication, window: &NSWindow) {
    let first_entry = application.mainMenu().and_then(|bar| bar.itemAtIndex(0));
    let Some(menu) = first_entry.and_then(|entry| entry.submenu()) else {
        return;
    };
    for item in menu.itemArray().to_vec() {
        if item.action() == Some(sel!(terminate:)) {
            // SAFETY: every window has this action, and the item holds its target weakly.
            unsafe {
                item.setTarget(Some(window));
                item.setAction(Some(sel!(performClose:)));
            }
        }
    }
}
