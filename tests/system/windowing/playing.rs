//! The whole game, played by the places of keys and by the mouse.

use so_long::{
    draw::{Size, Target},
    map::Cell,
};

use super::codes::*;
use crate::{
    LINE,
    common::{Player, Sandbox},
    desktop,
    display::{Display, Process, eventually},
    launch,
    window::{assert_shows, win_first_level},
};

const ROOM: &str = "1111111 1P00001 1000001 1C000E1 1111111";

/// Presses the keys together, and asserts that the count of moves then becomes `moves`.
#[track_caller]
fn assert_counts(display: &Display, game: &Process, keys: &[u8], moves: u32) {
    display.chord(keys);
    assert_eq!(game.line(), format!("Moves: {moves}"));
}

/// Clicks where `twin`, which is on the same screen as the game, has the target.
fn click_on(display: &Display, window: u32, twin: &mut Player, wanted: Target) {
    let targets = twin.targets(display.area(window).size());
    let found = targets.into_iter().find(|&(target, _)| target == wanted);
    display.point_at(window, found.unwrap().1);
    display.click();
}

#[test]
fn each_layout_walks_undoes_and_restarts() {
    let display = desktop(ROOM);
    // Colemak has R, and Bépo has U, on a walking place, so there those commands move to T.
    for (layout, group, undo, restart) in [
        ("us", 0, U, R),
        ("fr", 0, U, R),
        ("de", 0, U, R),
        ("ru", 0, U, R),
        ("us colemak", 0, I, F),
        ("us dvorak", 0, F, O),
        ("fr bepo", 0, J, L),
        ("gr", 0, U, R),
        ("ara", 0, U, R),
        ("ru,us", 1, U, R),
        ("us,de", 1, U, R),
    ] {
        println!("{layout}");
        display.set_layout(layout, group);
        let (game, _) = launch(&display, "a.ber");
        // Each step is possible only if the one before it went the right way.
        for (place, moves) in [D, S, A, W].into_iter().zip(1..) {
            assert_counts(&display, &game, &[place], moves);
        }
        assert_counts(&display, &game, &[undo], 3);
        assert_counts(&display, &game, &[restart], 0);
    }
}

#[test]
fn ctrl_z_and_ctrl_y_undo_and_redo_and_no_chord_walks() {
    let display = desktop(ROOM);
    for (layout, z, y) in [("us", Z, Y), ("de", Y, Z), ("fr", W, Y), ("ru", Z, Y)] {
        println!("{layout}");
        display.set_layout(layout, 0);
        let (game, _) = launch(&display, "a.ber");
        assert_counts(&display, &game, &[KEYPAD_6], 1);
        for key in [S, D, Q, RIGHT] {
            display.chord(&[CTRL, key]);
        }
        assert_counts(&display, &game, &[CTRL, z], 0);
        assert_counts(&display, &game, &[CTRL, y], 1);
    }
}

#[test]
fn a_click_on_a_cell_walks_there() {
    let display = desktop(LINE);
    let (game, window) = launch(&display, "a.ber");
    let mut twin = Player::on(LINE, &Sandbox::new());
    click_on(&display, window, &mut twin, Target::Cell(Cell::new(4, 1)));
    game.wait_for("Moves: 3");
    display.tap(&[RIGHT]);
    game.wait_for("You win in 4 moves");
}

#[test]
fn a_click_on_a_card_opens_its_level() {
    let display = Display::managed(Sandbox::new());
    let (game, window) = launch(&display, "play");
    let mut twin = Player::built_in(display.home.saves(), 0);
    click_on(&display, window, &mut twin, Target::Card(0));
    win_first_level(&display, &game);
}

#[test]
fn f11_and_alt_enter_switch_full_screen() {
    let display = desktop(LINE);
    let (_game, window) = launch(&display, "a.ber");
    let in_a_window = display.area(window);
    for keys in [&[F11][..], &[ALT, ENTER]] {
        for area in [display.area(display.root()), in_a_window] {
            display.chord(keys);
            eventually(&format!("the window to cover {area:?}"), || {
                (display.area(window) == area).then_some(())
            });
        }
    }
}

#[test]
fn a_4k_window_equals_the_framebuffer() {
    const SCREEN: Size = Size::new(3840, 2160);
    let display = Display::bare("3840x2160x24", Sandbox::with_map(ROOM)).with_manager();
    // The twin draws at scale 1.
    display.home.write("resources", "Xft.dpi: 96\n");
    display.tool("xrdb -nocpp resources");
    let (game, window) = launch(&display, "a.ber");
    display.tool(&format!("wmctrl -i -r {window} -b add,fullscreen"));
    let mut twin = Player::on(ROOM, &Sandbox::new());
    assert_shows(&display, window, &mut twin, SCREEN, "in full screen");
    assert_counts(&display, &game, &[RIGHT], 1);
    twin.enter(&"R".parse().unwrap());
    assert_shows(&display, window, &mut twin, SCREEN, "after a step");
}
