//! Which of the generated puzzles is meant, and how it is presented.

use chrono::NaiveDate;

use crate::{
    app::levels::EndlessRound,
    draw::Theme,
    generate::{Difficulty, PuzzleRecipe},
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
