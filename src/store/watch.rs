//! Noticing that a map was saved.

use std::{fs, path::PathBuf, time::SystemTime};

use super::read_map;
use crate::map::{Map, Refusal, Rules};

/// When a file was made and changed, and its length; nothing while it is missing.
type Stamp = Option<(Option<SystemTime>, Option<SystemTime>, u64)>;

/// Looks at the path, not at an open file, so an editor that saves by renaming is seen too.
pub struct Watcher {
    path: PathBuf,
    rules: Rules,
    read: Stamp,
    seen: Stamp,
}

impl Watcher {
    /// Make it before reading the map, or a save between the two is missed.
    pub fn new(path: PathBuf, rules: Rules) -> Self {
        let mut watcher = Self {
            path,
            rules,
            read: None,
            seen: None,
        };
        (watcher.read, watcher.seen) = (watcher.stamp(), watcher.stamp());
        watcher
    }

    fn stamp(&self) -> Stamp {
        fs::metadata(&self.path)
            .ok()
            .map(|about| (about.created().ok(), about.modified().ok(), about.len()))
    }

    /// Reads the map if it has changed, and then stayed the same for one call: a save takes time.
    pub fn poll(&mut self) -> Option<Result<Map, Refusal>> {
        let now = self.stamp();
        let settled = std::mem::replace(&mut self.seen, now) == now;
        (settled && std::mem::replace(&mut self.read, now) != now)
            .then(|| read_map(&self.path, self.rules))
    }
}
