//! The files of the daily puzzles that were won. Each day has its own, so one that is damaged costs
//! no other. Every version that was ever written must stay readable.

use std::{fs::File, path::Path};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::versioned::{self, Stored, Versioned};
use crate::{
    app::{DailyLog, DailyResult},
    store::{
        error::StoreError,
        write::{KeptAside, Lock},
    },
};

const FOLDER_NAME: &str = "daily";

#[derive(Serialize, Deserialize)]
struct DayFile {
    date: NaiveDate,
    moves: u32,
    par: u32,
}

impl Versioned for DayFile {
    const VERSION: u64 = 1;
}

fn file_name(date: NaiveDate) -> String {
    format!("{date}.json")
}

/// Every day below the folder of `saves` that can be read.
pub(super) fn load(saves: &Path) -> DailyLog {
    let mut log = DailyLog::default();
    let folder = saves.join(FOLDER_NAME);
    for DayFile { date, moves, par } in
        versioned::read_all(&folder, |day: &DayFile| Some(file_name(day.date)))
    {
        log.note_win(date, DailyResult { moves, par });
    }
    log
}

/// Saves a day's win, unless the one on disk is as good. Returns any damaged file that was in the way.
pub(super) fn save(
    saves: &Path,
    date: NaiveDate,
    DailyResult { moves, par }: DailyResult,
) -> Result<Option<KeptAside>, StoreError> {
    let folder = saves.join(FOLDER_NAME);
    let path = folder.join(file_name(date));
    let _lock = Lock::wait_for(File::open(saves));
    let old = match versioned::read::<DayFile>(&path)? {
        Stored::Sound(day) if day.date != date => Stored::Damaged,
        Stored::Sound(day) if day.moves <= moves => return Ok(None),
        old => old,
    };
    versioned::write(&folder, &path, &old, &DayFile { date, moves, par })
}
