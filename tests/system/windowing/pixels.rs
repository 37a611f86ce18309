//! No stale pixel and no lost event, however frames reach the server and however long the game has slept.

use std::{fs, thread, time::Duration};

use so_long::draw::{Rect, Size};

use crate::{
    LINE,
    common::*,
    desktop,
    display::*,
    displays::{forward, relay},
    game, launch,
    window::assert_shows,
};

/// The window that a large map gets on a screen of 1280×720.
const LARGE: Size = Size::new(1232, 640);
const SMALL: Size = Size::new(640, 448);
/// A still game has begun to sleep through ticks by this time.
const FALLING_ASLEEP: Duration = Duration::from_millis(1200);

/// A map that scrolls at each of the player's first steps to the right.
fn long_hall() -> String {
    let wall = "1".repeat(60);
    let pillars = format!("1{}01", "001".repeat(19));
    let hall = format!("1{}P{}CE1", "0".repeat(20), "0".repeat(35));
    [&wall, &pillars, &hall, &pillars, &wall]
        .map(String::as_str)
        .join(" ")
}

fn hall_display(screen: &str) -> Display {
    Display::bare(screen, Sandbox::with_map(&long_hall())).with_manager()
}

fn socket_of(display: &Display) -> String {
    format!("/tmp/.X11-unix/X{}", &display.name()[1..])
}

/// Scrolls in the open, under another window, partly off the screen and at another size, on the display of this
/// name. Returns whether the game shared memory with the server.
fn scroll_everywhere(display: &Display, name: &str) -> bool {
    let game = Process::start(game(display, "a.ber").env("DISPLAY", name));
    let window = display.game_window();
    display.tool(&format!(
        "xdotool windowsize {window} {} {}",
        LARGE.width, LARGE.height
    ));
    let mut twin = Player::on(&long_hall(), &Sandbox::new());
    let mut moves = 0;
    let mut step = |twin: &mut Player| {
        display.tool("xdotool key Right");
        moves += 1;
        game.wait_for(&format!("Moves: {moves}"));
        twin.enter(&"R".parse().unwrap());
    };

    step(&mut twin);
    assert_shows(display, window, &mut twin, LARGE, "after scrolling");

    let cover = display.cover(Rect::new(300, 200, 500, 300));
    step(&mut twin);
    display.uncover(cover);
    assert_shows(
        display,
        window,
        &mut twin,
        LARGE,
        "after scrolling under a cover",
    );

    display.tool(&format!("xdotool windowmove --sync {window} -400 300"));
    step(&mut twin);
    display.tool(&format!("xdotool windowmove --sync {window} 10 10"));
    assert_shows(
        display,
        window,
        &mut twin,
        LARGE,
        "after scrolling off the screen",
    );

    let smaller = Size::new(1001, 603);
    display.tool(&format!(
        "xdotool windowsize {window} {} {}",
        smaller.width, smaller.height
    ));
    assert_shows(display, window, &mut twin, smaller, "after resizing");
    step(&mut twin);
    assert_shows(
        display,
        window,
        &mut twin,
        smaller,
        "after scrolling at the new size",
    );

    let maps = fs::read_to_string(format!("/proc/{}/maps", game.child.id())).unwrap();
    maps.contains("memfd:so_long")
}

#[test]
fn scrolling_through_shared_memory() {
    let display = hall_display("1280x720x24");
    assert!(scroll_everywhere(&display, display.name()));
}

#[test]
fn scrolling_on_a_server_without_shared_memory() {
    let display = hall_display("1280x720x24 -extension MIT-SHM");
    assert!(!scroll_everywhere(&display, display.name()));
}

#[test]
fn scrolling_on_a_remote_display() {
    let display = hall_display("1280x720x24");
    let name = format!("localhost:{}", forward(socket_of(&display)));
    assert!(!scroll_everywhere(&display, &name));
}

#[test]
#[cfg(target_os = "linux")]
fn scrolling_through_a_local_relay_that_drops_files() {
    use std::os::{
        linux::net::SocketAddrExt,
        unix::net::{SocketAddr, UnixListener},
    };

    let display = hall_display("1280x720x24");
    // No server picks so high a number, and an abstract socket leaves no file behind.
    let number = 10_000 + std::process::id();
    let address = SocketAddr::from_abstract_name(format!("/tmp/.X11-unix/X{number}"));
    let listener = UnixListener::bind_addr(&address.unwrap()).unwrap();
    let socket = socket_of(&display);
    thread::spawn(move || {
        for client in listener.incoming() {
            let client = client.unwrap();
            relay(client.try_clone().unwrap(), client, &socket);
        }
    });
    assert!(!scroll_everywhere(&display, &format!(":{number}")));
}

#[test]
fn a_sleeping_game_is_repainted_takes_keys_and_closes() {
    let display = desktop(LINE);
    let (mut game, window) = launch(&display, "a.ber");
    let mut twin = Player::on(LINE, &Sandbox::new());
    assert_shows(&display, window, &mut twin, SMALL, "with par");
    display.tool("xdotool key p");
    thread::sleep(FALLING_ASLEEP);
    // The pause stops the idle animation at any frame, so no twin can say what it shows.
    let paused = display.picture(window);
    display.uncover(display.cover(display.area(window)));
    eventually("the paused picture to come back", || {
        (display.picture(window) == paused).then_some(())
    });

    display.tool("xdotool key p Right");
    game.wait_for("Moves: 1");

    display.tool("xdotool key p");
    thread::sleep(FALLING_ASLEEP);
    display.tool(&format!("wmctrl -i -c {window}"));
    assert_eq!(game.status(), Some(0));
}

#[test]
fn a_minimised_window_comes_back_with_what_happened_meanwhile() {
    let display = desktop(LINE);
    let (_game, window) = launch(&display, "a.ber --watch");
    display.tool(&format!("xdotool windowminimize --sync {window}"));
    const SAVED: &str = "1111111 1E0C0P1 1111111";
    display.home.write("a.ber", text(SAVED));
    thread::sleep(FALLING_ASLEEP);
    display.tool(&format!("xdotool windowactivate --sync {window}"));
    let mut twin = Player::on(SAVED, &Sandbox::new());
    assert_shows(&display, window, &mut twin, SMALL, "after minimising");
}
