//! A round of the endless run, and the maze on which a saved game may have left it.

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

impl EndlessRound {
    /// The seed of this round's map.
    pub fn map_seed(self) -> u64 {
        let first_seed = self.seed.wrapping_mul(SEEDS_PER_RUN);
        first_seed.wrapping_add(self.number.into())
    }
}

/// The mazes grow until this round.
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

/// The maze for a round. New rounds are puzzles, but a saved game may be on one of these, and it
/// holds only its map's identity. So the mazes must never change.
pub fn endless_maze(round: EndlessRound) -> Map {
    let growth = round.number.min(LARGEST_ROUND);
    let mut recipe = Recipe {
        width: BASE_WIDTH + 2 * growth,
        height: BASE_HEIGHT + 2 * (growth / 2),
        coins: BASE_COINS + growth,
        patrollers: growth.div_ceil(2),
        style: if round.number.is_multiple_of(CAVES_INTERVAL) {
            MapStyle::Caves
        } else {
            MapStyle::Maze
        },
        seed: round.map_seed(),
    };
    loop {
        match generate(&recipe) {
            Ok(text) => return Map::parse(&text, Rules::BONUS).expect("a generated map is valid"),
            // Room for patrollers is all that can run short.
            Err(_) => recipe.patrollers -= 1,
        }
    }
}
