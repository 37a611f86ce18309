//! The days whose puzzles have been won.

use std::collections::BTreeMap;

use chrono::NaiveDate;

use crate::game::Medal;

/// A win of one day's puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyResult {
    pub moves: u32,
    pub par: u32,
}

impl DailyResult {
    pub fn medal(self) -> Medal {
        Medal::for_win(self.moves, self.par)
    }
}

/// Every day is kept and the streak is counted from them, so a wrong clock can destroy nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct DailyLog {
    pub days: BTreeMap<NaiveDate, DailyResult>,
}

impl DailyLog {
    /// Notes a win of the puzzle of `date`, unless an earlier one was as good.
    pub fn note_win(&mut self, date: NaiveDate, result: DailyResult) {
        let best = self.days.entry(date).or_insert(result);
        if result.moves < best.moves {
            *best = result;
        }
    }

    /// Notes every win of `other` too.
    pub fn merge(&mut self, other: &Self) {
        for (&date, &result) in &other.days {
            self.note_win(date, result);
        }
    }

    /// The best result of `date` in one line that gives nothing away, if that day has been won.
    pub fn line_to_share(&self, date: NaiveDate) -> Option<String> {
        let result = self.days.get(&date)?;
        let medal = result.medal().name();
        let DailyResult { moves, par } = result;
        let streak = self.streak(date);
        Some(format!(
            "so_long daily {date}: {moves} moves, par {par}, {medal}, streak {streak}"
        ))
    }

    /// How many days in a row have been won up to `today`. Today breaks no streak until it is over.
    pub fn streak(&self, today: NaiveDate) -> u32 {
        let mut streak = u32::from(self.days.contains_key(&today));
        let mut day = today;
        while let Some(day_before) = day.pred_opt()
            && self.days.contains_key(&day_before)
        {
            streak += 1;
            day = day_before;
        }
        streak
    }
}
