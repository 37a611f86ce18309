//! The maps that follow the last level.

use crate::{
    generate::{MapStyle, Recipe, generate},
    map::{Map, Rules},
};

/// A place in an endless run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessRound {
    pub seed: u64,
    /// Rounds are counted from 1.
    pub number: u32,
}

/// The maps grow until this round.
const LARGEST_ROUND: u32 = 12;
/// The size and the coins that the rounds grow from. Each round adds two columns and a coin, and
/// every second one adds two rows and a patroller.
const BASE_WIDTH: u32 = 17;
const BASE_HEIGHT: u32 = 9;
const BASE_COINS: u32 = 4;
/// One round in this many is caves, and the others are mazes.
const CAVES_INTERVAL: u32 = 3;
/// Each run has this many seeds to itself, one for each round.
const SEEDS_PER_RUN: u64 = 1000;

/// The map for a round of the run with this seed, counted from 1.
pub fn endless_map(seed: u64, round: u32) -> Map {
    let growth = round.min(LARGEST_ROUND);
    let mut recipe = Recipe {
        width: BASE_WIDTH + 2 * growth,
        height: BASE_HEIGHT + 2 * (growth / 2),
        coins: BASE_COINS + growth,
        patrollers: growth.div_ceil(2),
        style: if round.is_multiple_of(CAVES_INTERVAL) {
            MapStyle::Caves
        } else {
            MapStyle::Maze
        },
        seed: seed.wrapping_mul(SEEDS_PER_RUN).wrapping_add(round.into()),
    };
    loop {
        match generate(&recipe) {
            Ok(text) => return Map::parse(&text, Rules::BONUS).expect("a generated map is valid"),
            // Room for patrollers is all that can run short.
            Err(_) => recipe.patrollers -= 1,
        }
    }
}
