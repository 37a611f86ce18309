//! Introducing the window to the window manager, by the conventions of the ICCCM and EWMH.
//!
//! A manager reads a window's class, place and first state as the window is shown, and minifb shows
//! it before those can be set. So the window is withdrawn, and shown a second time.

use std::{
    thread,
    time::{Duration, Instant},
};

use image::ImageFormat;
use x11rb::{
    properties::{WmSizeHints, WmSizeHintsSpecification::ProgramSpecified},
    protocol::xproto::{
        AtomEnum, ConfigureWindowAux, ConnectionExt as _, Gravity, MapState, PropMode,
        UNMAP_NOTIFY_EVENT, UnmapNotifyEvent, Window,
    },
    wrapper::ConnectionExt as _,
};

use super::desktop::Desktop;
use crate::{
    draw::Rect,
    platform::display::{error::WindowError, icon, placement::Placement},
};

/// The instance and the class. Docks match them with `StartupWMClass` in the desktop entry.
const CLASS: &[u8] = b"so_long\0so_long\0";
/// How long a manager may take over each step. It may never show a window on another workspace.
const PATIENCE: Duration = Duration::from_millis(500);
const POLL: Duration = Duration::from_micros(100);
/// The first number in `WM_STATE` once a manager has let go of a window.
const WITHDRAWN: u32 = 0;

/// Sets the window's class, its icon, and the place and least size that it wants.
pub(super) fn describe(
    desktop: &Desktop,
    window: Window,
    placement: &Placement,
) -> Result<(), WindowError> {
    let server = desktop.server();
    let replace = PropMode::REPLACE;
    server.change_property8(replace, window, AtomEnum::WM_CLASS, AtomEnum::STRING, CLASS)?;
    let icon_name = desktop.atoms._NET_WM_ICON;
    server.change_property32(replace, window, icon_name, AtomEnum::CARDINAL, &icon())?;
    let Placement { area, smallest, .. } = *placement;
    let hints = WmSizeHints {
        position: Some((ProgramSpecified, area.x, area.y)),
        min_size: Some((smallest.width, smallest.height)),
        // The borders then grow round the window, and do not push it down and to the right.
        win_gravity: Some(Gravity::CENTER),
        ..WmSizeHints::default()
    };
    hints.set_normal_hints(server, window)?;
    Ok(())
}

/// The icon as EWMH wants it: its width, its height, and then its pixels as ARGB.
fn icon() -> Vec<u32> {
    let image = image::load_from_memory_with_format(icon::PNG, ImageFormat::Png);
    let image = image.expect("the embedded icon is sound").into_rgba8();
    let mut numbers = vec![image.width(), image.height()];
    for pixel in image.pixels() {
        let [red, green, blue, alpha] = pixel.0;
        numbers.push(u32::from_be_bytes([alpha, red, green, blue]));
    }
    numbers
}

/// Takes the window back from the manager, and returns whether it did. A manager that has not shown
/// it yet is left alone, as withdrawing it then could cross with the showing.
pub(super) fn withdraw(desktop: &Desktop, window: Window) -> Result<bool, WindowError> {
    let was_shown = wait_until(|| is_shown(desktop, window))?;
    if !was_shown {
        return Ok(false);
    }
    desktop.server().unmap_window(window)?;
    desktop.tell_manager(UnmapNotifyEvent {
        response_type: UNMAP_NOTIFY_EVENT,
        sequence: 0,
        event: desktop.root,
        window,
        from_configure: false,
    })?;
    wait_until(|| {
        let state = desktop.property(window, desktop.atoms.WM_STATE)?;
        Ok(matches!(state.first(), None | Some(&WITHDRAWN)))
    })?;
    Ok(true)
}

/// Shows the window, and waits for that, so that the first frame has the size that it was given.
pub(super) fn show(desktop: &Desktop, window: Window) -> Result<(), WindowError> {
    desktop.server().map_window(window)?;
    wait_until(|| is_shown(desktop, window))?;
    Ok(())
}

/// Asks for the window to cover this part of the desktop.
pub(super) fn move_to(desktop: &Desktop, window: Window, area: Rect) -> Result<(), WindowError> {
    let change = ConfigureWindowAux::new()
        .x(area.x)
        .y(area.y)
        .width(area.width as u32)
        .height(area.height as u32);
    desktop.server().configure_window(window, &change)?;
    Ok(())
}

/// Whether the manager has minimised the window. Some do that without unmapping it.
pub(super) fn is_minimised(desktop: &Desktop, window: Window) -> Result<bool, WindowError> {
    let states = desktop.property(window, desktop.atoms._NET_WM_STATE)?;
    Ok(states.contains(&desktop.atoms._NET_WM_STATE_HIDDEN))
}

fn is_shown(desktop: &Desktop, window: Window) -> Result<bool, WindowError> {
    let attributes = desktop.server().get_window_attributes(window)?.reply()?;
    Ok(attributes.map_state == MapState::VIEWABLE)
}

/// Returns whether the condition came true before our patience ran out.
fn wait_until(condition: impl Fn() -> Result<bool, WindowError>) -> Result<bool, WindowError> {
    let start = Instant::now();
    while !condition()? {
        if start.elapsed() >= PATIENCE {
            return Ok(false);
        }
        thread::sleep(POLL);
    }
    Ok(true)
}
