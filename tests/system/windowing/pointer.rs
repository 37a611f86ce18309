//! What a real window reports of the mouse.

use so_long::{
    app::InputEvent::{Clicked, PointerLeft, PointerMoved},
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
fn a_frame_has_every_click_and_only_the_last_move() {
    // A window manager holds each click back for a moment, in which a key could overtake it.
    let display = Display::bare("1280x720x24", Sandbox::new());
    let probe = Probe::open(&display);
    let points = [1, 2, 3].map(|step| Point::new(50 * step, 40));
    // The window is held still, so that all of this falls into one frame.
    probe.process.signal(libc::SIGSTOP);
    for point in points {
        display.point_at(probe.window, point);
        display.click();
    }
    display.tool("xdotool click 2 click 3");
    probe.process.signal(libc::SIGCONT);
    let (clicks, moves): (Vec<String>, Vec<String>) = probe
        .events()
        .into_iter()
        .partition(|event| event.starts_with("Clicked"));
    assert_eq!(clicks, points.map(|point| format!("{:?}", Clicked(point))));
    assert_eq!(moves, [format!("{:?}", PointerMoved(points[2]))]);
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
    events.retain(|event| !event.starts_with("Pointer"));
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
    display.tool("xdotool mousemove 5 5 mousemove 6 6");
    probe.assert_reported(&[PointerLeft]);
}
