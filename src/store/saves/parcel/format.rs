//! The format of exported saves. Every version must stay readable.
//!
//! Each part is in the form that it has in its own file. None has a name: on the way in it is named
//! for its contents, so nothing in the file can choose a place to write to.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::summary::Counts;
use crate::{
    app::{UnfinishedGame, editor::Work},
    game::{MAX_KEYS, Replay, Script},
    map::{MAX_BYTES, decode},
    store::{
        error::StoreError,
        read::read_file,
        saves::{
            bests::Bests,
            bookmark::{self, BookmarkFile},
            daily::{self, DayFile},
            endless::{self, RunFile},
            made::{self, LevelFile},
            settings::{self, SettingsFile},
            storage::Storage,
            unfinished::{self, GameFile},
            versioned::{self, Versioned},
        },
        write::{SAVES_FORMAT, starts_as_saves},
    },
};

/// Every win is played, and every level is held against the others. These limits keep that short.
const MOST_KEYS: usize = 3 * MAX_KEYS as usize;
const MOST_LEVELS: usize = 5_000;
/// The most wins, games, days and runs together. Each becomes a file.
const MOST_RESULTS: usize = 50_000;
/// A try takes memory even if it has no keys.
const MOST_TRIES: usize = 100_000;

/// Saves that have been gathered, or read and found sound.
#[derive(Default, Serialize, Deserialize)]
pub struct Parcel {
    format: String,
    pub(super) settings: Option<SettingsFile>,
    pub(super) bookmark: Option<BookmarkFile>,
    /// The text of each replay.
    bests: Vec<String>,
    unfinished: Vec<GameFile>,
    pub(super) daily: Vec<DayFile>,
    /// The run that was played last is at the end.
    pub(super) endless: Vec<RunFile>,
    levels: Vec<LevelFile>,
    drafts: Vec<LevelFile>,
}

impl Versioned for Parcel {
    const VERSION: u64 = 1;
}

/// What every version begins with.
#[derive(Deserialize)]
struct Heading {
    format: String,
    version: u64,
}

/// Why a file cannot be imported.
#[derive(Debug, thiserror::Error)]
enum Flaw {
    #[error("this is not a file of exported saves")]
    NotSaves,
    #[error("these saves are damaged, so none was imported: {0}")]
    Damaged(String),
    #[error("these saves are over the limit of {0} {1}")]
    OverLimit(u64, &'static str),
}

/// Reads a file of exported saves.
pub fn read_parcel(path: &Path) -> Result<Parcel, StoreError> {
    let bytes = read_file(path).map_err(|error| StoreError::io(path, "cannot read", &error))?;
    Parcel::parse(&bytes, path)
}

impl Parcel {
    /// All that can be read in `storage`. Each save that cannot is added to `passed_over`. This
    /// fails rather than give a file that no import would take.
    pub(in crate::store::saves) fn gather(
        storage: &dyn Storage,
        bests: &Bests,
        passed_over: &mut Vec<StoreError>,
    ) -> Result<Self, StoreError> {
        let own = made::list_own_work(storage, passed_over);
        let drafts = own.drafts.iter().map(|left| &left.draft.work);
        let levels = own.levels.iter().map(|level| &level.work);
        let wins = bests.all(passed_over);
        let parcel = Self {
            format: SAVES_FORMAT.into(),
            settings: settings::load_file(storage, passed_over),
            bookmark: bookmark::load_file(storage, passed_over),
            bests: wins.iter().map(Replay::to_string).collect(),
            unfinished: unfinished::load_files(storage, passed_over),
            daily: daily::load_files(storage, passed_over),
            endless: endless::load_files(storage, passed_over),
            levels: levels.map(LevelFile::of).collect(),
            drafts: drafts.map(LevelFile::of).collect(),
        };
        let refusal = |flaw: Flaw| StoreError::new(&storage.path_of(""), flaw);
        parcel.check().map_err(refusal)?;
        if parcel.to_text().len() as u64 > MAX_BYTES {
            return Err(refusal(Flaw::OverLimit(MAX_BYTES >> 20, "MiB")));
        }
        Ok(parcel)
    }

    /// Reads the bytes of the file at `path`, and refuses it unless every part is sound.
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self, StoreError> {
        let text = decode(bytes);
        let refusal = |flaw: Flaw| StoreError::new(path, flaw);
        let damaged = |error: serde_json::Error| refusal(Flaw::Damaged(error.to_string()));
        match serde_json::from_str(&text) {
            Ok(Heading { format, version }) if format == SAVES_FORMAT => {
                versioned::refuse_later::<Self>(path, version)?;
            }
            Err(error) if starts_as_saves(&text) => return Err(damaged(error)),
            _ => return Err(refusal(Flaw::NotSaves)),
        }
        let parcel: Self = serde_json::from_str(&text).map_err(damaged)?;
        parcel.check().map_err(refusal)?;
        Ok(parcel)
    }

    pub fn to_text(&self) -> String {
        versioned::text_of(self)
    }

    pub fn counts(&self) -> Counts {
        Counts {
            wins: self.bests.len(),
            games: self.unfinished.len(),
            days: self.daily.len(),
            runs: self.endless.len(),
            levels: self.levels.len(),
            drafts: self.drafts.len(),
        }
    }

    pub(super) fn bests(&self) -> impl Iterator<Item = Replay> {
        self.bests.iter().filter_map(|text| text.parse().ok())
    }

    pub(super) fn games(&self) -> impl Iterator<Item = UnfinishedGame> {
        self.unfinished.iter().filter_map(GameFile::to_game)
    }

    pub(super) fn levels(&self) -> impl Iterator<Item = Work> {
        self.levels.iter().filter_map(LevelFile::work)
    }

    pub(super) fn drafts(&self) -> impl Iterator<Item = Work> {
        self.drafts.iter().filter_map(LevelFile::work)
    }

    /// Fails unless the whole is within the limits, and every part is sound.
    fn check(&self) -> Result<(), Flaw> {
        let counts = self.counts();
        let results = counts.wins + counts.games + counts.days + counts.runs;
        let levels = counts.levels + counts.drafts;
        check_limit(results, MOST_RESULTS, "wins, games, daily puzzles and runs")?;
        check_limit(levels, MOST_LEVELS, "levels and drafts")?;
        let tries = self.unfinished.iter().map(GameFile::tries).sum();
        check_limit(tries, MOST_TRIES, "tries in unfinished games")?;
        self.check_keys()?;
        for (noun, files) in [("level", &self.levels), ("draft", &self.drafts)] {
            if let Some(index) = files.iter().position(|file| file.work().is_none()) {
                return Err(senseless(noun, index));
            }
        }
        Ok(())
    }

    /// Reads the keys of the wins and the games, and stops as soon as they pass the limit.
    fn check_keys(&self) -> Result<(), Flaw> {
        let mut total = 0;
        let mut count = |keys: &Script| {
            total += keys.iter().count();
            check_limit(total, MOST_KEYS, "keys in wins and games")
        };
        for (index, text) in self.bests.iter().enumerate() {
            match text.parse::<Replay>() {
                Ok(replay) => count(&replay.keys)?,
                Err(error) => {
                    let why = format!("in best {}, {}", index + 1, error.fault);
                    return Err(Flaw::Damaged(why));
                }
            }
        }
        for (index, file) in self.unfinished.iter().enumerate() {
            let Some(game) = file.to_game() else {
                return Err(senseless("unfinished game", index));
            };
            for keys in &game.timeline.runs {
                count(keys)?;
            }
        }
        Ok(())
    }
}

fn check_limit(count: usize, limit: usize, unit: &'static str) -> Result<(), Flaw> {
    if count > limit {
        return Err(Flaw::OverLimit(limit as u64, unit));
    }
    Ok(())
}

/// The flaw of the part at `index` in its list.
fn senseless(noun: &str, index: usize) -> Flaw {
    Flaw::Damaged(format!("{noun} {} makes no sense", index + 1))
}
