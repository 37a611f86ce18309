//! What a real window reports of the mouse.

use so_long::{
    app::InputEvent::{Clicked, MiddleClicked, PointerLeft, PointerMoved, Released, RightClicked},
    draw::Point,
};

use super::probe::Probe;
use crate::{common::Sandbox, display::Display};

/// A desktop whose pointer is out of the way, in a corner.
fn desktop() -> Display {
    let display = Display::managed(Sandbox::new());
    display.tool("xdotool mousemove 0 0");
    display
}

#[test]
fn the_pointer_comes_moves_and_leaves() {
    let display = desktop();
    let probe = Probe::open(&display).focused();
    for point in [Point::new(10, 20), Point::new(799, 499)] {
        display.point_at(probe.window, point);
        probe.assert_reported(&[PointerMoved(point)]);
    }
    display.tool("xdotool mousemove 0 0");
    probe.assert_reported(&[PointerLeft]);
}

#[test]
fn a_frame_has_every_press_and_release_and_the_last_move_before_each() {
    // A window manager holds each click back for a moment, in which a key could overtake it.
    let display = Display::bare("1280x720x24", Sandbox::new());
    let probe = Probe::open(&display);
    let [start, middle, end] = [1, 2, 3].map(|step| Point::new(50 * step, 40));
    // The window is held still, so that all of this falls into one frame.
    probe.process.signal(libc::SIGSTOP);
    display.point_at(probe.window, start);
    display.tool("xdotool mousedown 1");
    display.point_at(probe.window, middle);
    display.point_at(probe.window, end);
    display.tool("xdotool mouseup 1 click 2 click 3");
    probe.process.signal(libc::SIGCONT);
    probe.assert_reported(&[
        PointerMoved(start),
        Clicked(start),
        PointerMoved(end),
        Released(end),
        MiddleClicked(end),
        Released(end),
        RightClicked(end),
        Released(end),
    ]);
}

#[test]
fn the_click_that_gives_the_focus_is_one_click_and_no_key() {
    let display = desktop();
    let probe = Probe::open(&display).focused();
    display.tool(&format!("xdotool windowfocus {}", display.root()));
    let point = Point::new(300, 200);
    display.point_at(probe.window, point);
    probe.wait_for(PointerMoved(point));
    display.click();
    probe.wait_for(Clicked(point));
    let mut events = probe.focused().events();
    events.retain(|event| !event.starts_with("Pointer") && !event.starts_with("Released"));
    assert!(events.is_empty(), "{events:?}");
}

#[test]
fn a_drag_out_of_the_window_leaves_it() {
    let display = Display::bare("1280x720x24", Sandbox::new());
    let probe = Probe::open(&display);
    let window = probe.window;
    display.point_at(window, Point::new(10, 10));
    display.tool(&format!("xdotool windowfocus --sync {window} mousedown 1"));
    probe.events();
    display.tool("xdotool mousemove 5 5 mousemove 6 6 mouseup 1");
    probe.assert_reported(&[PointerLeft]);
}
