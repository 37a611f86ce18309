//! Hearing of keys and clicks as AppKit hands them out, before minifb's window gets them.

use std::{cell::RefCell, ptr::NonNull, rc::Rc};

use block2::RcBlock;
use objc2::{rc::Retained, runtime::AnyObject};
use objc2_app_kit::{NSEvent, NSEventMask, NSEventType, NSView};
use objc2_foundation::NSPoint;

use super::keyboard;
use crate::{
    draw::{Point, Rect, Size},
    platform::display::error::WindowError,
    platform::input::{Button, Inbox},
};

/// A touchpad reports points, of which this many count as one notch of a wheel.
const POINTS_PER_NOTCH: f64 = 60.0;

/// Fills an inbox until it is dropped.
pub(super) struct EventTap {
    monitor: Retained<AnyObject>,
}

impl EventTap {
    /// Starts to listen for the events of the window in which `view` shows the frames.
    pub fn install(view: Retained<NSView>, inbox: Rc<RefCell<Inbox>>) -> Result<Self, WindowError> {
        let handler = RcBlock::new(move |event: NonNull<NSEvent>| {
            // SAFETY: AppKit keeps the event alive for the length of the call.
            note(unsafe { event.as_ref() }, &view, &mut inbox.borrow_mut());
            event.as_ptr()
        });
        let wanted = NSEventMask::KeyDown
            | NSEventMask::KeyUp
            | NSEventMask::LeftMouseDown
            | NSEventMask::LeftMouseUp
            | NSEventMask::RightMouseDown
            | NSEventMask::RightMouseUp
            | NSEventMask::OtherMouseDown
            | NSEventMask::OtherMouseUp
            | NSEventMask::ScrollWheel;
        // SAFETY: the handler returns the event that it was given, which passes it on.
        let monitor =
            unsafe { NSEvent::addLocalMonitorForEventsMatchingMask_handler(wanted, &handler) };
        Ok(Self {
            monitor: monitor.ok_or(WindowError::Lost)?,
        })
    }
}

impl Drop for EventTap {
    fn drop(&mut self) {
        // SAFETY: this is the monitor that AppKit gave, and it is removed once.
        unsafe { NSEvent::removeMonitor(&self.monitor) };
    }
}

fn note(event: &NSEvent, view: &NSView, inbox: &mut Inbox) {
    let our_number = view.window().map(|window| window.windowNumber());
    if Some(event.windowNumber()) != our_number {
        return;
    }
    match event.r#type() {
        NSEventType::KeyDown => inbox.key_down(&keyboard::keystroke(event), keyboard::alphabet()),
        NSEventType::KeyUp => inbox.key_up(event.keyCode()),
        NSEventType::LeftMouseDown | NSEventType::RightMouseDown | NSEventType::OtherMouseDown => {
            if let Some(button) = button(event)
                && let Some(point) = pixel_at(view, event.locationInWindow())
            {
                inbox.button_down(button, point);
            }
        }
        NSEventType::LeftMouseUp | NSEventType::RightMouseUp | NSEventType::OtherMouseUp => {
            if let Some(button) = button(event) {
                inbox.button_up(button, pixel_at(view, event.locationInWindow()));
            }
        }
        NSEventType::ScrollWheel if event.hasPreciseScrollingDeltas() => {
            inbox.turn_wheel(-event.scrollingDeltaY() / POINTS_PER_NOTCH);
        }
        NSEventType::ScrollWheel => inbox.turn_wheel(-event.scrollingDeltaY()),
        _ => {}
    }
}

/// The button of a mouse event, if it is one that we use.
fn button(event: &NSEvent) -> Option<Button> {
    match event.buttonNumber() {
        0 => Some(Button::Main),
        1 => Some(Button::Right),
        2 => Some(Button::Middle),
        _ => None,
    }
}

/// The frame's pixel at a point of the window, if the view is there. AppKit's y goes up.
pub(super) fn pixel_at(view: &NSView, in_window: NSPoint) -> Option<Point> {
    let NSPoint { x, y } = view.convertPoint_fromView(in_window, None);
    let size = view.bounds().size;
    let point = Point::new(x.floor() as i32, (size.height - y).floor() as i32);
    let frame = Rect::from(Size::new(size.width as i32, size.height as i32));
    frame.contains(point).then_some(point)
}
