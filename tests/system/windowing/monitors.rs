//! Where a real window opens, what the window manager is told of it, and full screen.

use so_long::{app::InputEvent::FullScreenChanged, draw::Rect};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt};

use super::{codes::F11, probe::Probe};
use crate::{
    common::Sandbox,
    display::{Display, eventually},
};

const LEFT_MONITOR: Rect = Rect::new(0, 0, 700, 600);
const RIGHT_MONITOR: Rect = Rect::new(700, 0, 1300, 900);

/// A display with those two monitors, of which the right is the primary. Below the left is nothing.
fn two_monitors() -> Display {
    let display = Display::bare("2000x900x24", Sandbox::new());
    // The first takes the server's one output, which would otherwise count as a third monitor.
    display.tool("xrandr --setmonitor left 700/185x600/159+0+0 screen");
    display.tool("xrandr --setmonitor *right 1300/344x900/238+700+0 none");
    display
}

#[track_caller]
fn await_area(display: &Display, probe: &Probe, area: Rect) {
    eventually(&format!("the window to cover {area:?}"), || {
        (display.area(probe.window) == area).then_some(())
    });
}

#[test]
fn the_manager_sees_the_class_of_the_desktop_entry_in_time() {
    let entry = std::fs::read_to_string("packaging/so_long.desktop").unwrap();
    assert!(entry.contains("\nStartupWMClass=so_long\n"));
    let display = Display::managed(Sandbox::new());
    let probe = Probe::open(&display).focused();
    let properties = display.tool(&format!("xprop -notype -id {}", probe.window));
    assert!(properties.contains(r#"WM_CLASS = "so_long", "so_long""#));
    // Openbox notes here the class that it read as it took the window on.
    assert!(
        properties.contains(r#"_OB_APP_CLASS = "so_long""#),
        "{properties}"
    );
}

#[test]
fn a_manager_that_stalls_gets_the_window_as_it_should_be() {
    let display = Display::managed(Sandbox::new());
    let manager = display.manager.as_ref().unwrap();
    manager.signal(libc::SIGSTOP);
    let probe = Probe::open(&display);
    manager.signal(libc::SIGCONT);
    let probe = probe.focused();
    eventually("the wanted size", || {
        (display.area(probe.window).size() == Probe::WANTED).then_some(())
    });
    let class = display.tool(&format!("xprop -id {} _OB_APP_CLASS", probe.window));
    assert!(class.contains("so_long"), "{class}");
}

#[test]
fn the_icon_is_that_of_the_desktop_entry() {
    let display = Display::managed(Sandbox::new());
    let probe = Probe::open(&display).focused();
    let server = &display.connection;
    let name = server.intern_atom(false, b"_NET_WM_ICON").unwrap();
    let name = name.reply().unwrap().atom;
    let icon = server.get_property(false, probe.window, name, AtomEnum::CARDINAL, 0, 1 << 20);
    let icon: Vec<u32> = icon.unwrap().reply().unwrap().value32().unwrap().collect();

    let file = image::open("packaging/so_long.png").unwrap().into_rgba8();
    assert_eq!(icon[..2], [file.width(), file.height()]);
    let as_rgba = |argb: &u32| argb.rotate_left(8).to_be_bytes();
    assert!(icon[2..].iter().flat_map(as_rgba).eq(file.into_raw()));
}

#[test]
fn the_window_cannot_be_shrunk_below_its_least_size() {
    let display = Display::managed(Sandbox::new());
    let probe = Probe::open(&display).focused();
    assert_eq!(probe.opening, "800x500 at scale 1");
    display.tool(&format!("xdotool windowsize --sync {} 1 1", probe.window));
    assert_eq!(display.area(probe.window).size(), Probe::SMALLEST);
}

#[test]
fn the_window_opens_within_the_monitor_with_the_pointer_or_else_the_primary() {
    for display in [two_monitors(), two_monitors().with_manager()] {
        for (pointer, monitor, opening) in [
            ("10 10", LEFT_MONITOR, "652x500 at scale 1"),
            ("1900 10", RIGHT_MONITOR, "800x500 at scale 1"),
            ("10 800", RIGHT_MONITOR, "800x500 at scale 1"),
        ] {
            display.tool(&format!("xdotool mousemove {pointer}"));
            let probe = Probe::open(&display);
            assert_eq!(probe.opening, opening);
            let area = display.area(probe.window);
            assert_eq!(area.intersect(monitor), area);
        }
    }
}

#[test]
fn the_scale_follows_xft_dpi_or_else_the_size_of_the_monitor() {
    let display = Display::bare("3840x2160x24", Sandbox::new());
    assert_eq!(Probe::open(&display).opening, "1600x1000 at scale 2");
    for (dpi, opening) in [
        ("96", "800x500 at scale 1"),
        ("288.0", "2400x1500 at scale 3"),
        ("plenty", "1600x1000 at scale 2"),
    ] {
        display.home.write("resources", format!("Xft.dpi: {dpi}\n"));
        display.tool("xrdb -nocpp resources");
        assert_eq!(Probe::open(&display).opening, opening);
    }
    let probe = Probe::open(&display);
    let hints = display.tool(&format!("xprop -id {} WM_NORMAL_HINTS", probe.window));
    assert!(hints.contains("minimum size: 1280 by 720"), "{hints}");
}

#[test]
fn full_screen_covers_one_monitor_with_or_without_a_manager() {
    for display in [two_monitors(), two_monitors().with_manager()] {
        display.tool("xdotool mousemove 1350 450");
        let probe = Probe::open(&display);
        display.tool(&format!("xdotool windowfocus --sync {}", probe.window));
        let before = display.area(probe.window);
        display.tap(&[F11]);
        probe.wait_for(FullScreenChanged(true));
        await_area(&display, &probe, RIGHT_MONITOR);
        display.tap(&[F11]);
        probe.wait_for(FullScreenChanged(false));
        await_area(&display, &probe, before);
    }
}

#[test]
fn a_window_can_be_in_full_screen_from_its_first_frame() {
    let bare = || Display::bare("1280x720x24", Sandbox::new());
    for display in [bare(), bare().with_manager()] {
        let probe = Probe::open_in_full_screen(&display);
        assert_eq!(probe.opening, "1280x720 at scale 1");
        probe.wait_for(FullScreenChanged(true));
        display.tool(&format!("xdotool windowfocus --sync {}", probe.window));
        display.tap(&[F11]);
        probe.wait_for(FullScreenChanged(false));
        eventually("the wanted size", || {
            (display.area(probe.window).size() == Probe::WANTED).then_some(())
        });
    }
}

#[test]
fn full_screen_at_the_managers_wish_is_reported() {
    let display = Display::managed(Sandbox::new());
    let probe = Probe::open(&display).focused();
    for (change, is_on) in [("add", true), ("remove", false)] {
        display.tool(&format!(
            "wmctrl -i -r {} -b {change},fullscreen",
            probe.window
        ));
        probe.wait_for(FullScreenChanged(is_on));
    }
}
