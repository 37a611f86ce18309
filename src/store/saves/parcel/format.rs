//! The format of exported saves. Every version must stay readable.
//!
//! Each part is in the form that it has in its own file. None has a name: on the way in it is named
//! for its contents, so nothing in the file can choose a place to write to.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::summary::Counts;
use crate::{
    app::editor::Work,
    game::{MAX_KEYS, Replay},
    map::decode,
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
const MOST_KEYS: u64 = 3 * MAX_KEYS as u64;
const MOST_LEVELS: usize = 5_000;

/// Saves that have been gathered, or read and found sound.
#[derive(Default, Serialize, Deserialize)]
pub struct Parcel {
    format: String,
    pub(super) settings: Option<SettingsFile>,
    pub(super) bookmark: Option<BookmarkFile>,
    /// The text of each replay.
    bests: Vec<String>,
    pub(super) unfinished: Vec<GameFile>,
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

/// Reads a file of exported saves.
pub fn read_parcel(path: &Path) -> Result<Parcel, StoreError> {
    let bytes = read_file(path).map_err(|error| StoreError::io(path, "cannot read", &error))?;
    Parcel::parse(&bytes, path)
}

impl Parcel {
    /// All that can be read in `storage`. A best or a level that cannot is added to `passed_over`.
    pub(in crate::store::saves) fn gather(
        storage: &dyn Storage,
        bests: &Bests,
        passed_over: &mut Vec<StoreError>,
    ) -> Self {
        let own = made::list_own_work(storage, passed_over);
        let drafts = own.drafts.iter().map(|left| &left.draft.work);
        let levels = own.levels.iter().map(|level| &level.work);
        Self {
            format: SAVES_FORMAT.into(),
            settings: settings::load_file(storage),
            bookmark: bookmark::load_file(storage),
            bests: bests
                .all(passed_over)
                .iter()
                .map(Replay::to_string)
                .collect(),
            unfinished: unfinished::load_files(storage),
            daily: daily::load_files(storage),
            endless: endless::load_files(storage),
            levels: levels.map(LevelFile::of).collect(),
            drafts: drafts.map(LevelFile::of).collect(),
        }
    }

    /// Reads the bytes of the file at `path`, and refuses it unless every part is sound.
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self, StoreError> {
        let text = decode(bytes);
        let damaged = |why: String| {
            let what = format!("these saves are damaged, so none was imported: {why}");
            StoreError::new(path, what)
        };
        match serde_json::from_str(&text) {
            Ok(Heading { format, version }) if format == SAVES_FORMAT => {
                versioned::refuse_later::<Self>(path, version)?;
            }
            Err(error) if starts_as_saves(&text) => return Err(damaged(error.to_string())),
            _ => {
                return Err(StoreError::new(
                    path,
                    "this is not a file of exported saves",
                ));
            }
        }
        let parcel: Self = serde_json::from_str(&text).map_err(|why| damaged(why.to_string()))?;
        let keys = parcel.count_keys().map_err(damaged)?;
        let levels = parcel.levels.len() + parcel.drafts.len();
        if keys > MOST_KEYS || levels > MOST_LEVELS {
            let limit = format!("{MOST_KEYS} keys in games, or {MOST_LEVELS} levels and drafts");
            let what = format!("these saves are over the limit of {limit}");
            return Err(StoreError::new(path, what));
        }
        parcel.check_levels().map_err(damaged)?;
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

    pub(super) fn levels(&self) -> impl Iterator<Item = Work> {
        self.levels.iter().filter_map(LevelFile::work)
    }

    pub(super) fn drafts(&self) -> impl Iterator<Item = Work> {
        self.drafts.iter().filter_map(LevelFile::work)
    }

    /// Counts the keys of the wins and the games until they pass the limit, or names one that is damaged.
    fn count_keys(&self) -> Result<u64, String> {
        let wins = self
            .bests
            .iter()
            .zip(1..)
            .map(|(text, number)| match text.parse::<Replay>() {
                Ok(replay) => Ok(replay.keys.iter().count()),
                Err(error) => Err(format!("in best {number}, {}", error.fault)),
            });
        let games = self
            .unfinished
            .iter()
            .zip(1..)
            .map(|(file, number)| match file.to_game() {
                Some(game) => Ok(game
                    .timeline
                    .runs
                    .iter()
                    .map(|run| run.iter().count())
                    .sum()),
                None => Err(format!("unfinished game {number} makes no sense")),
            });
        let mut total = 0;
        for count in wins.chain(games) {
            total += count? as u64;
            if total > MOST_KEYS {
                break;
            }
        }
        Ok(total)
    }

    fn check_levels(&self) -> Result<(), String> {
        for (noun, files) in [("level", &self.levels), ("draft", &self.drafts)] {
            if let Some(index) = files.iter().position(|file| file.work().is_none()) {
                return Err(format!("{noun} {} makes no sense", index + 1));
            }
        }
        Ok(())
    }
}
