//! Noticing that a map was saved.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use super::{read::map_bytes, vet::vet};
use crate::{
    edit::{Document, FaultyDrawing},
    map::{self, Map, Rules},
};

/// What changes when a file is saved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    created: Option<SystemTime>,
    modified: Option<SystemTime>,
    length: u64,
}

impl Stamp {
    /// The file's stamp, or nothing while it is missing.
    pub(super) fn of(path: &Path) -> Option<Self> {
        let about = fs::metadata(path).ok()?;
        Some(Self {
            created: about.created().ok(),
            modified: about.modified().ok(),
            length: about.len(),
        })
    }
}

/// Follows a path, not an open file, so that an editor that saves by renaming is seen too.
pub(super) struct SaveDetector {
    last_reported: Option<Stamp>,
    last_seen: Option<Stamp>,
}

impl SaveDetector {
    pub fn new(path: &Path) -> Self {
        let stamp = Stamp::of(path);
        Self {
            last_reported: stamp,
            last_seen: stamp,
        }
    }

    /// Whether the file has changed, and then stayed the same for one call: a save takes time.
    pub fn poll(&mut self, path: &Path) -> bool {
        let stamp = Stamp::of(path);
        let is_settled = stamp == self.last_seen;
        self.last_seen = stamp;
        if !is_settled || stamp == self.last_reported {
            return false;
        }
        self.last_reported = stamp;
        true
    }
}

/// Reads a map again whenever it has been saved.
pub struct Watcher {
    path: PathBuf,
    rules: Rules,
    detector: SaveDetector,
}

impl Watcher {
    /// Starts to watch. Call it before reading the map, or a save between the two is missed.
    pub fn new(path: PathBuf, rules: Rules) -> Self {
        Self {
            detector: SaveDetector::new(&path),
            path,
            rules,
        }
    }

    /// Reads the map if it has been saved. Reading includes a short search for a win, so the thread
    /// that draws must not call this.
    pub fn poll(&mut self) -> Option<Result<Arc<Map>, Box<FaultyDrawing>>> {
        let was_saved = self.detector.poll(&self.path);
        was_saved.then(|| self.read())
    }

    /// Reads the map as it is now. The file is read once, so its faults and its drawing agree.
    pub fn read(&self) -> Result<Arc<Map>, Box<FaultyDrawing>> {
        let bytes = map_bytes(&self.path).map_err(|fault| FaultyDrawing {
            refusal: fault.into(),
            document: None,
        })?;
        let parsed = Map::parse(&map::decode(&bytes), self.rules);
        match parsed.and_then(|map| vet(map, None)) {
            Ok(vetted) => Ok(vetted.map),
            Err(refusal) => Err(Box::new(FaultyDrawing {
                refusal,
                document: Document::from_bytes(&bytes, self.rules).ok(),
            })),
        }
    }
}
