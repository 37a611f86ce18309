//! Wins that release 1.0.0 stored. Whatever the rules become, each must win in the same moves.

use std::sync::Arc;

use so_long::{
    game::{Outcome, Replay},
    map::Map,
    store::Bests,
};

use crate::common::*;

/// Half are the solver's. The rest are by a random player, who bumps, waits, jumps and undoes.
const WINS: &str = include_str!("../samples/wins-1.0.0.txt");

#[test]
fn every_stored_win_past_enemies_still_wins_in_the_same_moves_and_ticks() {
    let mut count = 0;
    for entry in WINS.split("\n\n") {
        let (expected, rest) = entry.split_once('\n').unwrap();
        let (rows, replay) = rest.split_at(rest.find("so_long replay").unwrap());
        let replay: Replay = replay.parse().unwrap();
        let map = Arc::new(Map::parse(rows, replay.rules).unwrap());
        assert_eq!(map.id(), replay.map, "{entry}");

        let game = play_on(&map, &replay.keys);
        assert_eq!(game.outcome(), Outcome::Won, "{entry}");
        let found = format!("won in {} moves and {} ticks", game.moves(), game.ticks().0);
        assert_eq!(found, expected, "{entry}");
        count += 1;
    }
    assert_eq!(count, 400);
}

#[test]
fn the_saved_bests_of_the_twenty_levels_still_win_in_the_same_moves() {
    const MOVES: [u32; 20] = [
        10, 30, 22, 60, 24, 73, 54, 30, 64, 44, 17, 54, 64, 54, 74, 54, 134, 116, 152, 257,
    ];
    let bests = Bests::in_folder("tests/samples/classic-bests-1.0.0".into());
    for (level, moves) in LEVELS.iter().zip(MOVES) {
        assert_eq!(
            bests.load(&level.map).unwrap(),
            Some(moves),
            "{}",
            level.name
        );
    }
}
