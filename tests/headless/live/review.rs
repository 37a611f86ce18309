use so_long::{
    app::{App, Key, Reply, SingleOptions},
    draw::{ReviewedTrail, Size, View},
    game::{Game, Outcome},
    host::Disk,
    map::Cell,
};

use super::walled;
use crate::{common::*, overlays::picture};

/// A player on a watched map, where a win is not final.
fn watching(rows: &str, home: &Sandbox) -> Player {
    let options = SingleOptions {
        watch: true,
        ..SingleOptions::default()
    };
    let app = App::single(map(&walled(rows)), options);
    Player::new(app, Disk::new(home.saves()))
}

#[test]
fn a_win_over_par_marks_the_move_that_lost_gold_and_offers_to_go_back() {
    let home = Sandbox::new();
    let mut player = watching("P00CE", &home);
    let text = player.type_keys("2R L 3R").panel_text();
    assert!(text.ends_with("The cross marks move 3, which lost gold."));
    let cells = [1, 2, 3, 2, 3, 4, 5].map(|x| Cell::new(x, 1));
    let trail = Some(ReviewedTrail::new(&cells, 2..3));
    assert_eq!(player.view().review, trail);
    assert!(player.view().hint.is_empty());

    player.tap(Key::Char('k')).wait(1);
    assert_eq!((player.game().moves(), player.place()), (2, (3, 1)));
    assert_eq!(player.view().review, None);
    assert_eq!(player.tap(Key::Char('y')).wait(5).view().review, trail);
    player.tap(Key::Char('k')).type_keys("2R");
    assert!(player.panel_text().starts_with("You win gold!"));
    assert_eq!(player.view().review, None);
}

#[test]
fn a_whole_slide_is_marked() {
    let home = Sandbox::new();
    let mut player = watching("0~~PCE", &home);
    let text = player
        .type_keys("L")
        .type_keys("R")
        .type_keys("2R")
        .panel_text();
    assert!(text.ends_with("moves 1 to 3, which lost gold."), "{text}");
}

#[test]
fn the_panel_leaves_the_cross_in_sight_in_each_corner_of_any_board() {
    const RED: u32 = 0xff_5a6a;
    let home = Sandbox::new();
    for (width, height) in [(17, 7), (50, 30)] {
        let hall = format!("{}/", "0".repeat(width)).repeat(height - 2);
        let gap = "0".repeat(width - 2);
        let across = width - 1;
        let down = height - 1;
        for (rows, keys) in [
            (
                format!("P0{gap}/{hall}{gap}CE"),
                format!("D U {down}D {across}R"),
            ),
            (
                format!("{gap}CE/{hall}P0{gap}"),
                format!("R L {down}U {across}R"),
            ),
        ] {
            let mut player = watching(&rows, &home);
            assert_eq!(player.type_keys(&keys).game().outcome(), Outcome::Won);
            for size in [Size::new(640, 360), Size::new(1280, 720)] {
                let pixels = player.frame(size).pixels();
                let red = pixels.iter().filter(|&&pixel| pixel == RED).count();
                // That is the red of the smallest cross, if nothing hides any of it.
                assert!(red >= 160, "{red} on {width} by {height} at {size:?}");
            }
        }
    }
}

#[test]
fn each_pass_along_a_corridor_has_a_lane_of_its_own() {
    const GOLD: u32 = 0xff_d83d;
    let game = Game::new(map(&walled("P000000/C00000E")));
    let mut columns = vec![1];
    for passes in 1..=6 {
        let out = [2, 3, 4, 5, 6];
        let back = [5, 4, 3, 2, 1];
        columns.extend(if passes % 2 == 1 { out } else { back });
        let cells: Vec<Cell> = columns.iter().map(|&x| Cell::new(x, 1)).collect();
        let last = cells.len() - 1;
        let view = View {
            review: Some(ReviewedTrail::new(&cells, last..last)),
            ..View::default()
        };
        let frame = picture(&game, &view, 64);
        let across = (64..128).map(|y| frame.pixels()[y * 9 * 64 + 4 * 64 + 32] == GOLD);
        let is_gold: Vec<bool> = across.collect();
        let lines = is_gold.windows(2).filter(|pair| *pair == [false, true]);
        assert_eq!(lines.count(), passes);
    }
}

#[test]
fn a_notice_does_not_move_the_board_under_review() {
    let home = Sandbox::new();
    let mut player = watching("P00CE/00000/00000", &home);
    player.type_keys("2R L 3R");
    let size = Size::new(1280, 720);
    let before = player.frame(size).pixels().to_vec();
    player.app.receive(Reply::Copied(Ok(())));
    assert!(player.view().notice.is_some());
    let after = player.frame(size).pixels();
    let below_notice = 40 * 1280;
    assert!(before[below_notice..] == after[below_notice..]);
}

#[test]
fn a_wins_keys_keep_one_order_and_the_bar_offers_a_hint_only_until_then() {
    let home = Sandbox::new();
    let mut player = watching("P00CE", &home);
    let offers_hint = |player: &mut Player| player.view().keys.iter().any(|key| key.job == "hint");
    assert!(!offers_hint(player.type_keys("2R L 3R")));
    let keys = player.app.panel().unwrap().keys;
    let names: Vec<&str> = keys.iter().map(|label| label.key.as_str()).collect();
    assert_eq!(names, ["R", "K", "C", "Esc"]);
    assert!(offers_hint(player.tap(Key::Char('u')).wait(1)));
}
