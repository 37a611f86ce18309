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

/// The map for a round of the run with this seed, counted from 1.
pub fn endless_map(seed: u64, round: u32) -> Map {
    let growth = round.min(LARGEST_ROUND);
    let mut recipe = Recipe {
        width: 17 + 2 * growth,
        height: 9 + 2 * (growth / 2),
        coins: 4 + growth,
        patrollers: growth.div_ceil(2),
        style: if round.is_multiple_of(3) {
            MapStyle::Caves
        } else {
            MapStyle::Maze
        },
        seed: seed.wrapping_mul(1000).wrapping_add(round.into()),
    };
    loop {
        match generate(&recipe) {
            Ok(text) => return Map::parse(&text, Rules::BONUS).expect("a generated map is valid"),
            // Room for patrollers is all that can run short.
            Err(_) => recipe.patrollers -= 1,
        }
    }
}
