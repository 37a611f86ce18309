//! The key that waits, and the assist, in which enemies move only while the player does.

use so_long::{app::Key, game::Outcome};

use crate::common::*;

const HALL: &str = "111111111 1P0000CE1 111111111 1X0000001 111111111";
const WAIT: Key = Key::Char('x');
const ASSIST: Key = Key::Char('i');
const UNDO: Key = Key::Char('u');

fn ticks(player: &Player) -> u64 {
    player.game().ticks().0
}

#[test]
fn after_an_undo_the_screen_says_that_time_has_stopped_until_a_key_waits() {
    let mut player = Player::on(HALL, &Sandbox::new());
    assert_eq!(player.wait(5).view().banner, None);
    player.tap(RIGHT).tap(RIGHT).wait(40).tap(UNDO).wait(600);
    assert!(
        player
            .view()
            .banner
            .as_ref()
            .unwrap()
            .starts_with("Time has stopped")
    );
    assert_eq!(ticks(&player), 16);

    assert_eq!(player.tap(WAIT).wait(100).view().banner, None);
    assert_eq!((ticks(&player), player.game().moves()), (116, 1));
    assert_eq!((ticks(player.tap(UNDO)), player.game().moves()), (16, 1));

    let mut plain = Player::on(&HALL.replace('X', "0"), &Sandbox::new());
    assert_eq!(plain.type_keys("2R").tap(UNDO).wait(5).view().banner, None);
}

#[test]
fn with_the_assist_time_passes_only_for_steps_jumps_and_waits() {
    let home = Sandbox::new();
    let mut player = Player::on(HALL, &home);
    assert_eq!(ticks(player.tap(ASSIST).tap(RIGHT).wait(200)), 16);
    assert_eq!(
        ticks(player.down(UP).wait(200).up(UP)),
        16,
        "a bump is no move"
    );
    assert_eq!(ticks(player.tap(WAIT).tap(WAIT).tap(RIGHT).wait(200)), 64);
    assert_eq!(ticks(player.tap(SPACE).wait(200)), 108);
    assert_eq!(ticks(player.down(WAIT).wait(40).up(WAIT).wait(200)), 156);
    assert_eq!(ticks(player.tap(UNDO)), 140, "each wait can be undone");
    assert_eq!(
        ticks(player.tap(RIGHT).wait(50).tap(ASSIST).wait(200)),
        156,
        "switching off springs no trap"
    );
    assert_eq!(ticks(player.tap(RIGHT).wait(200)), 356);
}

/// Wins in at most `depth` keys by trying each and undoing, as one who never reacts in time would.
fn think(player: &mut Player, depth: u32) -> bool {
    if depth == 0 || player.game().is_over() {
        return player.game().outcome() == Outcome::Won;
    }
    for key in [RIGHT, SPACE, WAIT] {
        if think(player.tap(key).wait(100), depth - 1) {
            return true;
        }
        player.tap(UNDO);
    }
    false
}

#[test]
fn a_win_with_the_assist_is_an_ordinary_replay() {
    let home = Sandbox::with_map("11111111111 1P00000XCE1 11111111111");
    let mut player = Player::watching_and_recording("a.ber", &home);
    player.tap(ASSIST);
    assert!(think(&mut player, 14));
    let expected = format!("won: 8 moves, {} ticks, 0 coins left\n", ticks(&player));
    player.close().unwrap();
    assert!(home.read("a.replay").contains('J'));
    assert_eq!(home.run("verify a.ber a.replay").ok(), expected);
}
