//! Undo and redo. Only what changed is kept, so a step costs the same on a map of any size.

use std::{
    mem,
    sync::atomic::{AtomicU64, Ordering},
};

use super::sheet::{Change, Sheet};

/// The way from one revision to a neighbouring one.
#[derive(Clone, Debug)]
struct Step {
    /// These are made from the last to the first.
    changes: Vec<Change>,
    leads_to: u64,
}

#[derive(Clone, Debug)]
pub(super) struct History {
    revision: u64,
    /// The way back from the changes that are not yet a step of their own, if there are any.
    open: Option<Step>,
    undoable: Vec<Step>,
    redoable: Vec<Step>,
}

impl History {
    pub fn new() -> Self {
        Self {
            revision: new_revision(),
            open: None,
            undoable: Vec::new(),
            redoable: Vec::new(),
        }
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn can_undo(&self) -> bool {
        self.open.is_some() || !self.undoable.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.open.is_none() && !self.redoable.is_empty()
    }

    /// Makes a change as part of the open step.
    pub fn make(&mut self, change: Change, sheet: &mut Sheet) {
        let step = self.open.get_or_insert(Step {
            changes: Vec::new(),
            leads_to: self.revision,
        });
        step.changes.push(sheet.apply(change));
        self.revision = new_revision();
    }

    /// Ends the open step, so that one undo takes back all of it.
    pub fn close_step(&mut self) {
        if let Some(mut step) = self.open.take() {
            step.changes.shrink_to_fit();
            self.undoable.push(step);
            self.redoable.clear();
        }
    }

    /// Takes back the open step, as if it had never begun.
    pub fn drop_step(&mut self, sheet: &mut Sheet) {
        if let Some(step) = self.open.take() {
            self.follow(step, sheet);
        }
    }

    pub fn undo(&mut self, sheet: &mut Sheet) -> bool {
        let Some(step) = self.undoable.pop() else {
            return false;
        };
        let way_back = self.follow(step, sheet);
        self.redoable.push(way_back);
        true
    }

    pub fn redo(&mut self, sheet: &mut Sheet) -> bool {
        let Some(step) = self.redoable.pop() else {
            return false;
        };
        let way_back = self.follow(step, sheet);
        self.undoable.push(way_back);
        true
    }

    /// Takes a step, and returns the one that leads back.
    fn follow(&mut self, step: Step, sheet: &mut Sheet) -> Step {
        let mut opposites = Vec::with_capacity(step.changes.len());
        for change in step.changes.into_iter().rev() {
            opposites.push(sheet.apply(change));
        }
        Step {
            changes: opposites,
            leads_to: mem::replace(&mut self.revision, step.leads_to),
        }
    }
}

/// A number that no document has had yet.
fn new_revision() -> u64 {
    static REVISIONS_MADE: AtomicU64 = AtomicU64::new(0);
    REVISIONS_MADE.fetch_add(1, Ordering::Relaxed)
}
