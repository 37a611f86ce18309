//! Playing a replay with no screen, by which the tests hold this build's rules to the desktop's.

use std::sync::Arc;

use so_long::{
    game::{Game, Replay},
    map::Map,
};
use wasm_bindgen::prelude::*;

/// The outcome, moves, ticks and coins left with which `replay` ends, if both texts are sound.
#[wasm_bindgen]
pub fn verify(map: &str, replay: &str) -> Option<String> {
    let replay: Replay = replay.parse().ok()?;
    let mut game = Game::new(Arc::new(Map::parse(map, replay.rules).ok()?));
    replay.keys.play(&mut game);
    Some(format!(
        "{} {} {} {}",
        game.outcome().name(),
        game.moves(),
        game.ticks().0,
        game.coins_left()
    ))
}
