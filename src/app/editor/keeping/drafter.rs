//! When a draft is due.

use crate::game::TICKS_PER_SECOND;

/// A draft follows a change by this long. That limits both what a kill can lose and how often the
/// disk is written to.
const DELAY_TICKS: u32 = TICKS_PER_SECOND;

pub(super) struct Drafter {
    /// The document's revision at the last look.
    revision: u64,
    /// The ticks for which a change has waited, if one is waiting.
    waited: Option<u32>,
}

impl Drafter {
    pub fn new(revision: u64) -> Self {
        Self {
            revision,
            waited: None,
        }
    }

    /// Looks at the document's revision, and returns whether a draft is due on this tick.
    pub fn tick(&mut self, revision: u64) -> bool {
        let is_behind = self.is_behind(revision);
        self.revision = revision;
        if !is_behind {
            return false;
        }
        let waited = self.waited.unwrap_or(0) + 1;
        self.waited = Some(waited);
        waited >= DELAY_TICKS
    }

    /// Whether the document has changed since the disk last had it.
    pub fn is_behind(&self, revision: u64) -> bool {
        self.waited.is_some() || revision != self.revision
    }

    /// Whether a tick has seen a change that the disk does not have.
    pub fn is_waiting(&self) -> bool {
        self.waited.is_some()
    }

    /// Notes that the disk is being given this revision.
    pub fn catch_up(&mut self, revision: u64) {
        *self = Self::new(revision);
    }
}
