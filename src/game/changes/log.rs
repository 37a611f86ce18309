//! The reversible log of a board's changes.
//!
//! The log is a tree. Each entry points to the one before it, and a change made after going back
//! starts a new branch. Nothing is ever removed, so every bookmark stays good: redo and the solver
//! can both return to a branch that play has left.

use super::{change::BoardChange, fingerprint::Fingerprint};

/// Entries are numbered from 1 in the order made, and this number stands for the unchanged board.
const START: u32 = 0;

/// A point in a log, to which its board can return.
#[derive(Clone, Copy, Debug, Eq)]
pub(in crate::game) struct Bookmark {
    /// The number of the latest entry at that point.
    entry: u32,
    pub fingerprint: Fingerprint,
}

/// Two bookmarks are equal when the board is the same at both, however it came to be so.
impl PartialEq for Bookmark {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

#[derive(Clone, Copy, Debug)]
struct LogEntry {
    change: BoardChange,
    /// The number of the entry that this one followed, which is always lower than its own.
    previous: u32,
}

/// What must be done to a board to take it from one point in its log to another.
#[derive(Default)]
pub(in crate::game) struct LogPath {
    /// First these changes are taken back, in this order.
    pub revert: Vec<BoardChange>,
    /// Then these are made, in this order.
    pub apply: Vec<BoardChange>,
}

#[derive(Clone, Debug)]
pub(in crate::game) struct ChangeLog {
    entries: Vec<LogEntry>,
    present: Bookmark,
}

impl ChangeLog {
    pub fn new() -> Self {
        Self {
            entries: Vec::new(),
            present: Bookmark {
                entry: START,
                fingerprint: Fingerprint::default(),
            },
        }
    }

    /// The point that the board is at.
    pub fn present(&self) -> Bookmark {
        self.present
    }

    /// Adds a change after the present point, and moves on to it.
    pub fn record(&mut self, change: BoardChange) {
        self.entries.push(LogEntry {
            change,
            previous: self.present.entry,
        });
        self.present.entry = self.entries.len() as u32;
        change.flip_tiles(&mut self.present.fingerprint);
    }

    /// Moves to `target`, which must come from this log, and says how the board must follow.
    pub fn go_to(&mut self, target: Bookmark) -> LogPath {
        let path = self.path(self.present.entry, target.entry);
        self.present = target;
        path
    }

    /// The changes that lead from the unchanged board to the present, in order.
    pub fn changes(&self) -> Vec<BoardChange> {
        self.path(START, self.present.entry).apply
    }

    /// Walks back from two entries, always from the newer, until their branches meet.
    fn path(&self, mut from: u32, mut to: u32) -> LogPath {
        let mut path = LogPath::default();
        while from != to {
            if from > to {
                let entry = self.entry(from);
                path.revert.push(entry.change);
                from = entry.previous;
            } else {
                let entry = self.entry(to);
                path.apply.push(entry.change);
                to = entry.previous;
            }
        }
        path.apply.reverse();
        path
    }

    fn entry(&self, number: u32) -> LogEntry {
        self.entries[number as usize - 1]
    }
}
