//! Which puzzle to make.

use chrono::{Datelike, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;

/// All that decides a puzzle: the same recipe always gives the same map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleRecipe {
    pub difficulty: Difficulty,
    /// Seeds that follow each other give different kinds of terrain.
    pub seed: u64,
}

impl PuzzleRecipe {
    /// The daily puzzle of `date`. The week grows harder from Monday to Sunday.
    pub fn of_date(date: NaiveDate) -> Self {
        let difficulty = match date.weekday() {
            Weekday::Mon => Difficulty::Gentle,
            Weekday::Tue | Weekday::Wed => Difficulty::Easy,
            Weekday::Thu | Weekday::Fri => Difficulty::Medium,
            Weekday::Sat => Difficulty::Hard,
            Weekday::Sun => Difficulty::Fiendish,
        };
        Self {
            difficulty,
            seed: date.num_days_from_ce().cast_unsigned().into(),
        }
    }
}
