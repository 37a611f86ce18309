//! The files of the daily puzzles that were won. Each day has its own, so one that is damaged costs
//! no other. Every version that was ever written must stay readable.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    storage::Storage,
    versioned::{self, Stored, Versioned},
};
use crate::{
    app::{DailyLog, DailyResult},
    store::{error::StoreError, write::KeptAside},
};

const FOLDER_NAME: &str = "daily";

#[derive(Serialize, Deserialize)]
pub(super) struct DayFile {
    pub date: NaiveDate,
    moves: u32,
    par: u32,
}

impl Versioned for DayFile {
    const VERSION: u64 = 1;
}

impl DayFile {
    pub fn result(&self) -> DailyResult {
        DailyResult {
            moves: self.moves,
            par: self.par,
        }
    }
}

fn file_name(date: NaiveDate) -> String {
    format!("{FOLDER_NAME}/{date}.json")
}

/// Every day in `storage` that can be read.
pub(super) fn load(storage: &dyn Storage) -> DailyLog {
    let mut log = DailyLog::default();
    for day in load_files(storage, &mut Vec::new()) {
        log.note_win(day.date, day.result());
    }
    log
}

pub(super) fn load_files(storage: &dyn Storage, passed_over: &mut Vec<StoreError>) -> Vec<DayFile> {
    let name_of = |day: &DayFile| Some(file_name(day.date));
    versioned::read_all(storage, FOLDER_NAME, name_of, passed_over)
}

/// Saves a day's win, unless the one on disk is as good. Returns any damaged file that was in the way.
pub(super) fn save(
    storage: &dyn Storage,
    date: NaiveDate,
    DailyResult { moves, par }: DailyResult,
) -> Result<Option<KeptAside>, StoreError> {
    let name = file_name(date);
    let _lock = storage.lock(None);
    let old = match versioned::read::<DayFile>(storage, &name)? {
        Stored::Sound(day) if day.date != date => Stored::Damaged,
        Stored::Sound(day) if day.moves <= moves => return Ok(None),
        old => old,
    };
    versioned::write(storage, &name, &old, &DayFile { date, moves, par })
}
