//! Keeps the verdict on a document up to date.

use crate::{
    app::{messages::Reply, session::Session},
    draw::{Remark, Tone, Verdict},
    edit::Document,
    map::Cell,
};

#[derive(Default)]
pub struct Judge {
    /// The revision that the verdict is about.
    revision: Option<u64>,
    verdict: Verdict,
}

impl Judge {
    /// Judges the document afresh if it has changed, so it can be called on every tick. Faults are
    /// known at once, and the rest comes in replies.
    pub fn update(&mut self, document: &Document, _session: &mut Session) {
        if self.revision.replace(document.revision()) == Some(document.revision()) {
            return;
        }
        self.verdict = Verdict::default();
        if let Err(refusal) = document.to_map() {
            for fault in refusal.faults() {
                let cell = fault
                    .place()
                    .map(|at| Cell::new(at.column - 1, at.line - 1));
                self.verdict.marks.faults.extend(cell);
                self.verdict.remarks.push(Remark {
                    text: fault.to_string(),
                    tone: Tone::Bad,
                    cell,
                });
            }
        }
    }

    /// Takes the solver's answers. The next `update` asks any question that follows from one.
    pub fn receive(&mut self, _reply: &Reply) {}

    /// Makes the next `update` ask again for what is not known yet. A game stops all solving when
    /// it closes, so call this on coming back from one.
    pub fn resume(&mut self) {}

    pub fn view(&self) -> &Verdict {
        &self.verdict
    }
}
