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
        change.flip_tiles(|tile, cell| self.present.fingerprint.flip(tile, cell));
    }

    /// Moves to `target`, which must come from this log, and calls `flip` with each change that
    /// lies between. Flips can be made in any order, so it walks back from both ends, always from
    /// the newer, until their branches meet.
    #[inline]
    pub fn go_to(&mut self, target: Bookmark, mut flip: impl FnMut(BoardChange)) {
        let mut from = self.present.entry;
        let mut to = target.entry;
        while from != to {
            let newer = if from > to { &mut from } else { &mut to };
            let entry = self.entry(*newer);
            flip(entry.change);
            *newer = entry.previous;
        }
        self.present = target;
    }

    /// The changes that lead from the unchanged board to the present, in order.
    pub fn changes(&self) -> Vec<BoardChange> {
        let mut changes = Vec::new();
        let mut number = self.present.entry;
        while number != START {
            let entry = self.entry(number);
            changes.push(entry.change);
            number = entry.previous;
        }
        changes.reverse();
        changes
    }

    /// The memory that the log has taken.
    pub fn bytes(&self) -> usize {
        self.entries.capacity() * size_of::<LogEntry>()
    }

    fn entry(&self, number: u32) -> LogEntry {
        self.entries[number as usize - 1]
    }
}
