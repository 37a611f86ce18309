//! How the fox and the enemies look as things happen to them.

use so_long::{
    app::Key,
    draw::{Art, Canvas, Frame, Size, View},
    game::{Game, Outcome, Playback},
};

use crate::{common::*, overlays::picture};

const FUR: u32 = 0xf5_862e;
const SHELL: u32 = 0xff_5a6a;
const GOLD: u32 = 0xff_d83d;

/// A game and its view after `keys`, and then `more_ticks` in which only the effects go on.
pub fn watch(rows: &str, keys: &str, more_ticks: u32) -> (Game, View) {
    let mut game = Game::new(map(rows));
    let mut view = View::default();
    let mut playback = Playback::new(keys.parse().unwrap());
    let mut events = Vec::new();
    while playback.tick(&mut game, &mut events) {
        view.tick(&events, &game);
        events.clear();
    }
    for _ in 0..more_ticks {
        view.tick(&[], &game);
    }
    (game, view)
}

fn frame(rows: &str, keys: &str, more_ticks: u32) -> Frame {
    let (game, view) = watch(rows, keys, more_ticks);
    picture(&game, &view, 64)
}

/// The column and the row of each pixel of this colour, in reading order.
fn places(frame: &Frame, colour: u32) -> Vec<(usize, usize)> {
    let width = frame.size().width as usize;
    let indices = (0..frame.pixels().len()).filter(|&index| frame.pixels()[index] == colour);
    indices
        .map(|index| (index % width, index / width))
        .collect()
}

#[test]
fn the_fox_faces_each_of_the_four_ways() {
    const ROOM: &str = "111111 1000C1 10P001 1000E1 111111";
    let looks = ["DU", "UD", "RL", "LR"].map(|keys| places(&frame(ROOM, keys, 0), FUR));
    for (index, look) in looks.iter().enumerate() {
        assert!(!looks[..index].contains(look), "way {index}");
    }
}

#[test]
fn the_winner_goes_through_the_door_before_the_window_closes() {
    let fur = |ticks| places(&frame("11111 1PCE1 11111", "2R", ticks), FUR).len();
    assert!(fur(0) > fur(42));
    assert!(fur(42) > 0);
    assert_eq!(fur(60), 0);
}

#[test]
fn neither_the_fox_nor_what_caught_it_hides_the_other() {
    const FROM_THE_SIDE: &str = "11111111 11111111 1ECP00X1 11111111";
    const FROM_BELOW: &str = "11111 11111 1ECP1 11101 11101 111X1 11111";
    const FROM_ABOVE: &str = "11111 111X1 11101 11101 1ECP1 11111";
    let mut fur_counts = Vec::new();
    for rows in [FROM_THE_SIDE, FROM_BELOW, FROM_ABOVE] {
        // The wait lets the dust settle.
        let (game, view) = watch(rows, "100.", 24);
        assert_eq!(game.outcome(), Outcome::Caught);
        let frame = picture(&game, &view, 64);
        fur_counts.push(places(&frame, FUR).len());
        assert!(places(&frame, SHELL).len() > 200, "{rows}");
    }
    assert_eq!(fur_counts, [fur_counts[0]; 3]);
}

#[test]
fn a_bump_nudges_the_fox_and_leaves_it_where_it_was() {
    let snout = |ticks| {
        let fur = places(&frame("11111 1ECP1 11111", "R", ticks), FUR);
        fur.iter().map(|&(x, _)| x).max().unwrap()
    };
    assert_eq!(snout(60), 3 * 64 + 59);
    assert_eq!(snout(6), snout(60) - 4);
}

#[test]
fn a_taken_coin_pops_up_and_is_gone() {
    const ROOM: &str = "11111111 11111111 1PC000E1 11111111";
    let top = |ticks| {
        places(&frame(ROOM, "R", ticks), GOLD)
            .first()
            .map(|&(_, y)| y)
    };
    assert!(top(0).unwrap() < 2 * 64);
    assert!(top(4).unwrap() < top(0).unwrap());
    assert_eq!(top(60), None);
}

#[test]
fn the_pins_of_coins_stay_right_as_the_player_walks_among_them() {
    const WINDOW: Size = Size::new(640, 360);
    // These give small tiles, a minimap, and one on which cells share a pixel.
    for width in [80, 300, 1500] {
        let wall = "1".repeat(width);
        let rest = "0".repeat(width - 10);
        let rows = format!("{wall} 1P0C0C{rest}C0E1 10C0C0{rest}0001 {wall}");
        let mut player = Player::on(&rows, &Sandbox::new());
        player.tap(Key::Tab);
        for _ in 0..5 {
            player.tap(RIGHT);
            for _ in 0..4 {
                let kept = player.wait(4).frame(WINDOW).clone();
                let mut fresh = Canvas::new(Art::default());
                player.app.draw(&mut fresh, WINDOW);
                assert!(kept == *fresh.frame(), "{width}");
            }
        }
        assert_eq!(player.app.game().unwrap().coins_left(), 3);
    }
}
