//! The files that say where each endless run stands, one for each seed. Every version that was ever
//! written must stay readable.

use serde::{Deserialize, Serialize};

use super::{
    storage::Storage,
    versioned::{self, Stored, Versioned},
};
use crate::{
    app::{EndlessLog, EndlessRound},
    store::{error::StoreError, write::KeptAside},
};

const FOLDER_NAME: &str = "endless";

#[derive(Serialize, Deserialize)]
pub(super) struct RunFile {
    seed: u64,
    /// The first round that has not been won.
    round: u32,
}

impl Versioned for RunFile {
    const VERSION: u64 = 1;
}

impl RunFile {
    pub fn round(&self) -> EndlessRound {
        EndlessRound {
            seed: self.seed,
            number: self.round.max(1),
        }
    }
}

fn file_name(seed: u64) -> String {
    format!("{FOLDER_NAME}/{seed}.json")
}

/// Every run in `storage` that can be read, with the newest last.
pub(super) fn load(storage: &dyn Storage) -> EndlessLog {
    let mut log = EndlessLog::default();
    for run in load_files(storage, &mut Vec::new()) {
        log.note_reached(run.round());
    }
    log
}

pub(super) fn load_files(storage: &dyn Storage, passed_over: &mut Vec<StoreError>) -> Vec<RunFile> {
    let name_of = |run: &RunFile| Some(file_name(run.seed));
    versioned::read_all(storage, FOLDER_NAME, name_of, passed_over)
}

/// Saves that a run has reached a round, or keeps any later round that another game has saved.
/// Returns any damaged file that was in the way.
pub(super) fn save(
    storage: &dyn Storage,
    reached: EndlessRound,
) -> Result<Option<KeptAside>, StoreError> {
    let name = file_name(reached.seed);
    let _lock = storage.lock(None);
    let mut run = RunFile {
        seed: reached.seed,
        round: reached.number,
    };
    let mut old = versioned::read::<RunFile>(storage, &name)?;
    match &old {
        Stored::Sound(saved) if saved.seed != run.seed => old = Stored::Damaged,
        Stored::Sound(saved) => run.round = run.round.max(saved.round),
        Stored::Nothing | Stored::Damaged => {}
    }
    versioned::write(storage, &name, &old, &run)
}
