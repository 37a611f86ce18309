//! Which of the generated puzzles is meant, and how it is presented.

use chrono::NaiveDate;

use crate::{
    app::levels::EndlessRound,
    draw::Theme,
    generate::{Difficulty, PuzzleRecipe},
    map::{Map, Tile},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleChoice {
    Daily(NaiveDate),
    Endless(EndlessRound),
}

impl PuzzleChoice {
    pub fn recipe(self) -> PuzzleRecipe {
        match self {
            Self::Daily(date) => PuzzleRecipe::of_date(date),
            Self::Endless(round) => PuzzleRecipe {
                difficulty: difficulty_of_round(round.number),
                seed: round.map_seed(),
            },
        }
    }

    /// The endless round that it is, unless it is a daily puzzle.
    pub fn round(self) -> Option<EndlessRound> {
        match self {
            Self::Daily(_) => None,
            Self::Endless(round) => Some(round),
        }
    }

    pub fn title(self) -> String {
        match self {
            Self::Daily(date) => format!("Daily {date}, {}", self.recipe().difficulty.name()),
            Self::Endless(round) => format!("Endless {}, seed {}", round.number, round.seed),
        }
    }

    /// The look, which changes from each day or round to the next.
    pub fn theme(self) -> Theme {
        let turn = self.recipe().seed % Theme::ALL.len() as u64;
        Theme::ALL[turn as usize]
    }
}

fn difficulty_of_round(number: u32) -> Difficulty {
    match number {
        ..=2 => Difficulty::Gentle,
        3..=5 => Difficulty::Easy,
        6..=9 => Difficulty::Medium,
        10..=14 => Difficulty::Hard,
        15.. => Difficulty::Fiendish,
    }
}

/// A line on the least obvious terrain of `map`, as a player may meet it here for the first time.
pub fn terrain_tip(map: &Map) -> Option<String> {
    let has = |tile| map.has_terrain() && map.grid().all(tile).count() > 0;
    let tip = if has(Tile::Gate) {
        "Gates open while you or a crate is on every plate."
    } else if has(Tile::Crack) {
        "A crack breaks behind you. {jump} with Left or Right leaps it."
    } else if has(Tile::Pit) && has(Tile::Crate) {
        "A crate fills a pit. {jump} with Left or Right leaps one."
    } else if has(Tile::Pit) {
        "{jump} with Left or Right leaps a pit, but not from ice."
    } else if has(Tile::Ice) {
        "On ice you slide until something stops you."
    } else {
        return None;
    };
    Some(tip.into())
}
