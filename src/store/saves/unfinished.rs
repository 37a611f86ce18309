//! The files of unfinished games, one for each map. Every version that was ever written must stay
//! readable.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::{
    storage::Storage,
    versioned::{self, Stored, Versioned},
};
use crate::{
    app::{EndlessRound, UnfinishedGame},
    game::{MAX_KEYS, Script, Timeline},
    map::{ExitRule, Map, MapId, MapKey},
    store::{error::StoreError, write::KeptAside},
};

const FOLDER_NAME: &str = "unfinished";

#[derive(Serialize, Deserialize)]
pub(super) struct GameFile {
    /// The map's identity, in hex.
    map: String,
    exit: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    endless: Option<EndlessJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<NaiveDate>,
    /// The keys of each try, written as in a replay.
    runs: Vec<String>,
    present_run: usize,
    present_key: usize,
}

#[derive(Serialize, Deserialize)]
struct EndlessJson {
    seed: u64,
    round: u32,
}

impl Versioned for GameFile {
    const VERSION: u64 = 1;
}

impl GameFile {
    fn of(game: &UnfinishedGame) -> Self {
        Self {
            map: game.map.id.to_string(),
            exit: game.map.exit.name().into(),
            endless: game.endless.map(|round| EndlessJson {
                seed: round.seed,
                round: round.number,
            }),
            daily: game.daily,
            runs: game.timeline.runs.iter().map(Script::to_string).collect(),
            present_run: game.timeline.present_run,
            present_key: game.timeline.present_key,
        }
    }

    pub fn tries(&self) -> usize {
        self.runs.len()
    }

    /// The game in the file, unless some part of it makes no sense.
    pub fn to_game(&self) -> Option<UnfinishedGame> {
        let mut runs: Vec<Script> = Vec::new();
        let mut key_count = 0;
        for run in &self.runs {
            let keys: Script = run.parse().ok()?;
            key_count += keys.iter().count();
            if key_count > MAX_KEYS as usize {
                return None;
            }
            runs.push(keys);
        }
        if self.present_key > runs.get(self.present_run)?.iter().count() {
            return None;
        }
        Some(UnfinishedGame {
            map: MapKey {
                id: MapId(u64::from_str_radix(&self.map, 16).ok()?),
                exit: ExitRule::named(&self.exit)?,
            },
            endless: self.endless.as_ref().map(|json| EndlessRound {
                seed: json.seed,
                number: json.round,
            }),
            daily: self.daily,
            timeline: Timeline {
                runs,
                present_run: self.present_run,
                present_key: self.present_key,
            },
        })
    }
}

fn file_name(map: MapKey) -> String {
    format!("{FOLDER_NAME}/{map}.json")
}

/// Reads a game's file. One that is sound JSON but no game on `map` counts as damaged too.
fn read(storage: &dyn Storage, map: MapKey) -> Result<Stored<UnfinishedGame>, StoreError> {
    let stored = versioned::read(storage, &file_name(map))?;
    Ok(stored.and_then(|file: GameFile| file.to_game().filter(|game| game.map == map)))
}

/// The game on `map`, if there is one that can be read.
pub(super) fn load(storage: &dyn Storage, map: MapKey) -> Option<UnfinishedGame> {
    match read(storage, map) {
        Ok(Stored::Sound(game)) => Some(game),
        _ => None,
    }
}

/// Every game in `storage` that can be read, with the newest last.
pub(super) fn load_all(storage: &dyn Storage) -> Vec<UnfinishedGame> {
    load_files(storage, &mut Vec::new())
        .iter()
        .filter_map(GameFile::to_game)
        .collect()
}

pub(super) fn load_files(
    storage: &dyn Storage,
    passed_over: &mut Vec<StoreError>,
) -> Vec<GameFile> {
    let name_of = |file: &GameFile| Some(file_name(file.to_game()?.map));
    versioned::read_all(storage, FOLDER_NAME, name_of, passed_over)
}

/// Saves a game in `storage`. Returns any damaged file that was in the way.
pub(super) fn save(
    storage: &dyn Storage,
    game: &UnfinishedGame,
) -> Result<Option<KeptAside>, StoreError> {
    let old = read(storage, game.map)?;
    versioned::write(storage, &file_name(game.map), &old, &GameFile::of(game))
}

/// Removes the game on `map`. A file that is not understood stays.
pub(super) fn remove(storage: &dyn Storage, map: &Map) -> Result<(), StoreError> {
    let name = file_name(map.key());
    if load(storage, map.key()).is_some() {
        storage
            .remove(&name)
            .map_err(|error| StoreError::io(&storage.path_of(&name), "cannot remove", &error))?;
    }
    Ok(())
}
