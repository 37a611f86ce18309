//! What the keeper does with the host's replies.

use super::{
    keeper::Keeper,
    messages::{EditRequest, SaveOutcome},
    panels::prompts,
    words,
    work::{Home, OwnWork, Work},
};
use crate::{
    app::{messages::Reply, screens::Transition, session::Session, wording::COPIED},
    draw::Tone,
    edit::Document,
};

impl Keeper {
    pub fn receive(
        &mut self,
        reply: &Reply,
        document: &mut Document,
        session: &mut Session,
    ) -> Transition {
        match reply {
            Reply::OwnWork(own) => return self.take_list(own, session),
            Reply::Saved(outcome) => return self.take_outcome(outcome, document, session),
            Reply::FileSaved(bytes) if self.saving.is_none() => self.unseen = Some(bytes.clone()),
            Reply::Copied(Ok(())) => self.say(Tone::Good, COPIED),
            Reply::Copied(Err(why)) => self.say(Tone::Bad, &format!("Cannot copy: {why}")),
            Reply::Exported(Ok(place)) => {
                // A folder's name ends with no full stop, so it comes last.
                let flags = words::flags_line(&self.work(document)).unwrap_or_default();
                let whereabouts = words::exported(place).join(" ");
                self.say(Tone::Good, &format!("{flags} {whereabouts}"));
            }
            Reply::Exported(Err(why)) => self.say(Tone::Bad, &format!("Not exported: {why}")),
            Reply::NotSaved { what, .. } if *what == EditRequest::DRAFT => {
                self.lacks_draft = true;
                self.say(Tone::Bad, words::no_draft(session.host));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn take_list(&mut self, own: &OwnWork, session: &mut Session) -> Transition {
        let levels = own.levels.iter();
        self.taken_titles = levels.map(|level| level.work.title.clone()).collect();
        if !self.offers_drafts {
            return Transition::Stay;
        }
        self.offers_drafts = false;
        for left in &own.drafts {
            if left.draft.home == self.home {
                self.on_offer.push(left.clone());
            }
        }
        self.offer_a_draft(session)
    }

    pub(super) fn offer_a_draft(&mut self, session: &mut Session) -> Transition {
        while let Some(left) = self.on_offer.pop() {
            // A kill just after a save leaves a draft with nothing new in it.
            if !self.holds_all_of(&left.draft.work) {
                return self.ask(prompts::left_draft(left));
            }
            session.request(EditRequest::DiscardDraft(left));
        }
        Transition::Stay
    }

    /// Whether the home holds all of `work` that it can. A file has no place for rules.
    fn holds_all_of(&self, work: &Work) -> bool {
        match self.home {
            Home::File(_) => self.last_seen.as_ref() == Some(&work.bytes),
            Home::Own(_) | Home::Nowhere => self.unchanged.as_ref() == Some(work),
        }
    }

    fn take_outcome(
        &mut self,
        outcome: &SaveOutcome,
        document: &Document,
        session: &mut Session,
    ) -> Transition {
        let Some(sent) = self.saving.take() else {
            return Transition::Stay;
        };
        let saves_again = std::mem::take(&mut self.saves_again);
        let prompt = match outcome {
            SaveOutcome::Changed(theirs) => {
                prompts::changed_elsewhere(&self.title(), theirs.clone())
            }
            SaveOutcome::Failed(why) => prompts::not_saved(why, &self.home),
            SaveOutcome::Saved { home, kept_as } => {
                self.say(Tone::Good, &words::saved(&sent, home, kept_as.as_deref()));
                self.title = sent.title.clone();
                self.home = home.clone();
                self.last_seen = Some(sent.bytes.clone());
                self.unchanged = Some(sent);
                // The user may have drawn on while the disk was busy.
                self.write_draft(document, session);
                if saves_again && self.has_changes {
                    return self.save(document, session);
                }
                return self.leave_if_asked(document, session);
            }
        };
        self.write_draft(document, session);
        self.ask(prompt)
    }

    fn leave_if_asked(&mut self, document: &Document, session: &mut Session) -> Transition {
        if self.leaves_once_saved {
            self.leaves_once_saved = false;
            self.leave(document, session)
        } else {
            Transition::Stay
        }
    }
}
