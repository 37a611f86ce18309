//! All that is known of the player's daily puzzles and endless runs, and what a menu shows of it.

use chrono::NaiveDate;

use super::{
    daily_log::{DailyLog, DailyResult},
    endless_log::EndlessLog,
};
use crate::app::levels::{EndlessRound, SavedGames, UnfinishedGame};

#[derive(Clone, Debug, Default)]
pub struct PuzzleBook {
    /// The player's local date, which the host keeps up to date.
    pub today: NaiveDate,
    pub daily: DailyLog,
    pub endless: EndlessLog,
    /// The seed of the endless run that is being played.
    pub seed: u64,
    /// The saved games, among which a puzzle looks for its own.
    pub unfinished: SavedGames,
}

/// What the daily puzzle's card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStanding {
    pub date: NaiveDate,
    /// The best win of that date's puzzle, if it has been won.
    pub result: Option<DailyResult>,
    /// How many days in a row have been won.
    pub streak: u32,
}

/// What the endless run's card shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct EndlessStanding {
    /// The deepest round that any run has won, or 0.
    pub deepest_won: u32,
    /// The round at which the run would go on, if it has been begun.
    pub round_under_way: Option<u32>,
}

impl PuzzleBook {
    /// A book of what was saved. Its endless run is the one with `wanted_seed`, or else the one that
    /// was played last, or else a new one with `new_seed`.
    pub fn new(
        daily: DailyLog,
        saved_runs: EndlessLog,
        unfinished: Vec<UnfinishedGame>,
        wanted_seed: Option<u64>,
        new_seed: u64,
    ) -> Self {
        // A run may be known only by a round that was left half done.
        let mut endless = EndlessLog::default();
        let rounds_left = unfinished.iter().filter_map(|game| game.endless);
        for round in rounds_left.chain(saved_runs.runs) {
            endless.note_reached(round);
        }
        let last_seed = endless.runs.last().map(|run| run.seed);
        Self {
            today: NaiveDate::default(),
            seed: wanted_seed.or(last_seed).unwrap_or(new_seed),
            daily,
            endless,
            unfinished: SavedGames::new(unfinished),
        }
    }

    /// The round at which the endless run stands.
    pub fn round(&self) -> EndlessRound {
        self.endless.round_of(self.seed)
    }

    pub fn daily_standing(&self) -> DailyStanding {
        DailyStanding {
            date: self.today,
            result: self.daily.days.get(&self.today).copied(),
            streak: self.daily.streak(self.today),
        }
    }

    /// The past day whose puzzle was last left half done, and never won.
    pub fn day_to_finish(&self) -> Option<NaiveDate> {
        let mut days = self.unfinished.newest_first().filter_map(|game| game.daily);
        days.find(|day| *day < self.today && !self.daily.days.contains_key(day))
    }

    pub fn endless_standing(&self) -> EndlessStanding {
        let round = self.round();
        let is_begun = round.number > 1 || self.unfinished.in_round(round).is_some();
        EndlessStanding {
            deepest_won: self.endless.deepest_won(),
            round_under_way: is_begun.then_some(round.number),
        }
    }
}
