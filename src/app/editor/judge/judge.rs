//! Keeps the verdict on a document up to date.
//!
//! Each revision gets a new appraisal, and only the answer to the last question is taken, so
//! nothing that is shown is about an earlier drawing.

use super::{
    marks::{marks_of_document, marks_of_grid},
    words::describe,
};
use crate::{
    app::{
        messages::{Reply, Request, Ticket},
        question::{Answer, Question},
        session::Session,
    },
    draw::{ReviewedTrail, Verdict},
    edit::{Appraisal, Discovery, Document, can_mend},
    map::Refusal,
};

#[derive(Default)]
pub struct Judge {
    /// The revision that was judged, and what is known of it.
    appraised: Option<(u64, Appraisal)>,
    /// The question that has been asked about it, and not yet answered.
    awaited: Option<Ticket>,
    verdict: Verdict,
}

impl Judge {
    /// Judges the document afresh if it has changed, and asks for the next search. Call it on every
    /// tick. Faults are known at once, and the rest comes in replies.
    pub fn update(&mut self, document: &Document, session: &mut Session) {
        let judged = self.appraised.as_ref().map(|&(revision, _)| revision);
        if judged != Some(document.revision()) {
            self.start_afresh(document, session);
        }
        if self.awaited.is_none()
            && let Some((_, appraisal)) = &self.appraised
            && let Some(inquiry) = appraisal.next_inquiry()
        {
            self.awaited = Some(session.ask(Question::Appraise(inquiry)));
        }
    }

    fn start_afresh(&mut self, document: &Document, session: &mut Session) {
        if self.awaited.take().is_some() {
            session.request(Request::StopSolving);
        }
        let appraisal = Appraisal::of(document);
        self.verdict.marks = marks_of_document(document, appraisal.map.as_ref().err());
        describe(&appraisal, &mut self.verdict);
        self.appraised = Some((document.revision(), appraisal));
    }

    /// Takes the solver's answers. The next `update` asks any question that follows from one.
    pub fn receive(&mut self, reply: &Reply) {
        let Reply::Solved(ticket, Answer::Appraise(discovery)) = reply else {
            return;
        };
        let Some((_, appraisal)) = &mut self.appraised else {
            return;
        };
        if self.awaited != Some(*ticket) {
            return;
        }
        self.awaited = None;
        let marks = &mut self.verdict.marks;
        match (discovery, &appraisal.map) {
            (Discovery::Win(win), _) => marks.route = Some(ReviewedTrail::of_par(&win.cells)),
            (Discovery::IdleTiles(idle), _) => marks.idle = idle.cells.clone(),
            (&Discovery::Hopeless(obstacle), Ok(map)) => {
                let refusal = Refusal::unwinnable(map.grid(), obstacle);
                *marks = marks_of_grid(map.grid(), map.rules().exit, Some(&refusal));
            }
            _ => {}
        }
        appraisal.learn(discovery.clone());
        describe(appraisal, &mut self.verdict);
    }

    /// Makes the next `update` ask again for what is not known yet. A game stops all solving when
    /// it closes, so call this on coming back from one.
    pub fn resume(&mut self) {
        self.awaited = None;
    }

    pub fn view(&self) -> &Verdict {
        &self.verdict
    }

    /// Whether the document has a fault that [`Document::mend`] would put right.
    pub fn can_mend(&self) -> bool {
        let appraisal = self.appraised.as_ref().map(|(_, appraisal)| appraisal);
        appraisal.is_some_and(|appraisal| appraisal.map.as_ref().is_err_and(can_mend))
    }
}
