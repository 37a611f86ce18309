//! Drawing with the keys alone. The cursor starts in the middle of the map, which is (3, 3).

use so_long::app::KeyboardLayout;

use super::*;

#[test]
fn space_draws_at_the_cursor_and_drags_while_it_is_held() {
    let mut author = Author::on(ROOM, DESKTOP);
    author.keys(" ^3").down(SPACE);
    author.keys(">>").up(SPACE);
    author.keys("^<w ");
    assert_eq!(
        author.rows(),
        "1111111 1P00E01 100CCC1 1001001 1C00001 1111111"
    );
    author.keys("_").tap(Key::Delete);
    assert_eq!(
        author.rows(),
        "1111111 1P00E01 100C0C1 1001001 1C00001 1111111"
    );
}

#[test]
fn a_shape_or_a_selection_takes_a_tap_for_each_end() {
    let mut author = Author::on(ROOM, DESKTOP);
    author.keys("0b ^^>> <");
    assert_eq!(
        author.rows(),
        "1111111 1P0~~~1 100~0~1 100~~~1 1C000E1 1111111"
    );
    author.keys("s >_  << ");
    assert_eq!(
        author.rows(),
        "1111111 1P~~001 100~001 100~~~1 1C000E1 1111111"
    );
}

#[test]
fn every_tile_can_be_chosen_and_drawn() {
    let mut author = Author::on(ROOM, DESKTOP);
    for tile in so_long::draw::brushes() {
        let drawn = author
            .keys(" ")
            .app
            .document()
            .unwrap()
            .tile_at(Cell::new(3, 3));
        assert_eq!(drawn, Some(tile));
        author.keys("w");
    }
    author.keys("qq ");
    assert!(author.rows().contains('+'));
}

#[test]
fn the_arrows_resize_from_any_side() {
    let mut author = Author::on("11111 1PCE1 11111", DESKTOP);
    assert_eq!(author.keys("r>>_<").rows(), "111111 1PCE01 100001 111111");
    assert_eq!(
        author.keys("r<^").rows(),
        "1111111 1000001 10PCE01 1000001 1111111"
    );
    // The player stops the left edge.
    assert_eq!(
        author.keys(">>>").rows(),
        "111111 100001 1PCE01 100001 111111"
    );
    author.tap(Key::Escape);
    assert_eq!(
        author.keys(">").rows(),
        "111111 100001 1PCE01 100001 111111"
    );
    assert_eq!(author.screen(), "editor");
}

#[test]
fn the_view_follows_the_cursor() {
    let mut author = Author::on(ROOM, PHONE);
    author.keys("++++>>>>>__");
    author.cell(6, 5);
    author.keys("<<<<<<^^^^^");
    author.cell(0, 0);
}

#[test]
fn a_letter_that_walks_in_the_game_is_still_its_own_command() {
    let mut author = Author::on(ROOM, DESKTOP);
    let bepo = KeyboardLayout {
        wasd: ['é', 'a', 'u', 'i'],
    };
    author.send(InputEvent::LayoutChanged(bepo));
    assert_ne!(author.keys(" ").rows(), ROOM);
    author.tap(Key::Wasd(Direction::Down));
    assert_eq!(author.rows(), ROOM);
}

#[test]
fn mending_makes_a_broken_map_playable() {
    let mut author = Author::on("11111 1pCE 11o11", DESKTOP);
    assert_eq!(author.tap(Key::Enter).screen(), "editor");
    assert_eq!(author.keys("n").tap(Key::Enter).screen(), "trial");
}
