use so_long::{
    app::{InputEvent, Key},
    draw::{Rect, Size},
    game::ScriptKey,
    map::RuleOptions,
    store::Shelf,
};

use crate::{LINE, common::*, desktop, display::*, game, launch};

#[test]
fn real_keys_win_a_map() {
    let display = desktop(LINE);
    // An input method that is named but not running crashes minifb, unless it is turned off.
    let mut game =
        Process::start(game(&display, "a.ber --record a.replay").env("XMODIFIERS", "@im=ibus"));
    display.game_window();
    display.tool("xdotool key Right d Right Right");
    assert_eq!(
        [(); 5].map(|()| game.line()),
        [
            "Moves: 1",
            "Moves: 2",
            "Moves: 3",
            "Moves: 4",
            "You win in 4 moves!"
        ]
    );
    assert_eq!(
        (game.status(), display.home.read("stderr").as_str()),
        (Some(0), "")
    );
    assert!(
        display
            .home
            .run("verify a.ber a.replay")
            .ok()
            .starts_with("won: 4 moves")
    );
}

#[test]
fn the_close_button_and_escape_quit_with_status_0() {
    let display = desktop(LINE);
    let (mut game, window) = launch(&display, "a.ber");
    display.tool(&format!("wmctrl -i -c {window}"));
    assert_eq!(game.status(), Some(0));
    let (mut game, _) = launch(&display, "a.ber");
    display.tool("xdotool key Escape");
    assert_eq!(game.status(), Some(0));
}

#[test]
fn the_shortest_taps_are_neither_lost_nor_doubled() {
    let display = desktop("11111111 1P000CE1 11111111");
    let (game, _) = launch(&display, "a.ber");
    for round in 0..6 {
        display.tool("xdotool key --delay 0 Right Right Left Left");
        game.wait_for(&format!("Moves: {}", 4 * round + 4));
        std::thread::sleep(std::time::Duration::from_millis(150));
    }
    display.tool("xdotool keydown Right");
    game.wait_for("You win in 29 moves");
}

/// Waits until the window shows, pixel for pixel, a frame that `twin` draws as it idles.
pub fn assert_shows(display: &Display, window: u32, twin: &mut Player, size: Size, when: &str) {
    eventually(
        &format!("the window to equal the framebuffer {when}"),
        || {
            let (_, pixels) = display
                .picture(window)
                .filter(|(shown, _)| *shown == size)?;
            (0..48)
                .any(|_| twin.wait(6).frame(size).pixels() == pixels)
                .then_some(())
        },
    );
}

#[test]
fn the_window_equals_the_framebuffer_after_walking_uncovering_and_resizing() {
    const ROOM: &str = "111111111111 1P0C00000001 101101C01101 10000000C0E1 111111111111";
    let display = desktop(ROOM);
    let ((game, window), twin_home) = (launch(&display, "a.ber"), Sandbox::new());
    let (mut twin, size) = (Player::on(ROOM, &twin_home), Size::new(768, 448));
    assert_shows(&display, window, &mut twin, size, "at first");

    display.tool("xdotool key Right Right Right Down");
    game.wait_for("Moves: 4");
    assert_shows(
        &display,
        window,
        twin.enter(&"3R D".parse().unwrap()),
        size,
        "after walking",
    );

    display.uncover(display.cover(Rect::new(300, 200, 500, 300)));
    assert_shows(&display, window, &mut twin, size, "after uncovering");

    display.tool(&format!(
        "xdotool windowminimize --sync {window} windowactivate --sync {window}"
    ));
    assert_shows(&display, window, &mut twin, size, "after minimising");

    for size in [Size::new(641, 363), Size::new(901, 500)] {
        display.tool(&format!(
            "xdotool windowsize {window} {} {}",
            size.width, size.height
        ));
        assert_shows(&display, window, &mut twin, size, "after resizing");
    }
}

#[test]
fn a_large_map_gets_a_window_that_fits_the_screen() {
    let display = Display::managed(Sandbox::new());
    display
        .home
        .run("generate --size 300x200 --seed 1 -o a.ber")
        .ok();
    let (_game, window) = launch(&display, "a.ber");
    assert_eq!(display.picture(window).unwrap().0, Size::new(1232, 640));
}

#[test]
fn a_key_released_in_another_window_does_not_stay_down() {
    let display = desktop(&format!("{0} 1P{1}CE1 {0}", "1".repeat(45), "0".repeat(40)));
    let (game, _) = launch(&display, "a.ber");
    display.tool("xdotool keydown Right");
    game.wait_for("Moves: 1");
    display.tool("wmctrl -k on");
    eventually("the walk to stop", || {
        std::thread::sleep(std::time::Duration::from_millis(700));
        let lines = game.lines_so_far();
        assert!(
            !lines.iter().any(|line| line.starts_with("You win")),
            "it walked to the end"
        );
        lines.is_empty().then_some(())
    });
}

/// Wins the level at which a new player starts, once the game has opened it.
pub fn win_first_level(display: &Display, game: &Process) {
    let level = first_level();
    eventually("the level to open", || display.home.saves().bookmark());
    for (moves, key) in (1..).zip(level.par_keys.iter()) {
        let ScriptKey::Step(way) = key else {
            panic!("the first level needs only steps");
        };
        display.tool(&format!("xdotool key {way:?}"));
        game.wait_for(&format!("Moves: {moves}"));
    }
    game.wait_for(&format!("You win in {} moves", level.par));
}

#[test]
fn a_best_from_the_menu_is_still_there_after_a_restart() {
    let display = Display::managed(Sandbox::new());
    let (mut game, _) = launch(&display, "play");
    display.tool("xdotool key Return");
    win_first_level(&display, &game);
    display.tool("xdotool key Escape Escape");
    assert_eq!(game.status(), Some(0));
    let level = first_level();
    assert_eq!(
        display.home.bests().load(&level.map).unwrap(),
        Some(level.par)
    );

    let (_game, window) = launch(&display, "play");
    let mut twin = Player::built_in(display.home.saves(), 0);
    assert_shows(
        &display,
        window,
        &mut twin,
        Size::new(1232, 640),
        "with the medal",
    );
    assert!(twin.tap(Key::Enter).view().title.starts_with("2. "));
}

#[test]
fn the_wheel_and_the_page_keys_scroll_a_long_pack() {
    let display = Display::managed(Sandbox::new());
    for number in 0..100 {
        display
            .home
            .write(&format!("maps/{number}.ber"), text(LINE));
    }
    let (_game, window) = launch(&display, "play maps");
    let shelf = Shelf::of_paths(&[display.home.path("maps")], RuleOptions::default()).unwrap();
    let mut twin = Player::menu_of(shelf, display.home.saves(), 0);
    let size = Size::new(1232, 640);
    assert_shows(&display, window, &mut twin, size, "at first");
    for (name, key) in [
        ("End", Key::End),
        ("Prior", Key::PageUp),
        ("Home", Key::Home),
        ("Next", Key::PageDown),
    ] {
        display.tool(&format!("xdotool key {name}"));
        assert_shows(&display, window, twin.tap(key), size, name);
    }
    display.tool(&format!("xdotool mousemove --window {window} 2 2"));
    for (button, notches) in [(5, 1), (4, -1)] {
        display.tool(&format!("xdotool click {button}"));
        twin.send(InputEvent::WheelTurned(notches));
        assert_shows(&display, window, &mut twin, size, "after the wheel");
    }
}

#[test]
fn a_replay_plays_in_the_window() {
    let display = desktop(LINE);
    display.home.run("solve a.ber -o a.replay").ok();
    let (mut game, _) = launch(&display, "replay a.ber a.replay");
    game.wait_for("You win in 4 moves");
    display.tool("xdotool key Escape");
    assert_eq!(game.status(), Some(0));
}

#[test]
fn holding_the_question_mark_opens_the_help_once() {
    let display = desktop(LINE);
    let (_game, window) = launch(&display, "a.ber");
    let mut twin = Player::on(LINE, &Sandbox::new());
    assert_shows(&display, window, &mut twin, Size::new(640, 448), "with par");
    display.tool("xdotool keydown question");
    assert_shows(
        &display,
        window,
        twin.tap(Key::F1),
        Size::new(640, 448),
        "with the help",
    );
    // Above the status bar, where par may still be about to appear.
    let maze = || display.pixels(window, Size::new(640, 400).into());
    let help = maze();
    for _ in 0..30 {
        std::thread::sleep(std::time::Duration::from_millis(45));
        assert!(maze() == help);
    }
}
