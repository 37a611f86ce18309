//! What the keeper does with the host's replies, and with the user's answers.

use std::sync::Arc;

use super::{
    keeper::Keeper,
    messages::{EditRequest, SaveOutcome},
    prompt::Decision,
    questions, words,
    work::{Home, LeftDraft, OwnWork, Work},
};
use crate::{
    app::{
        messages::Reply,
        screens::Transition,
        session::{HostKind, Session},
    },
    draw::{Tone, legible},
    edit::Document,
    map::Rules,
};

const NO_DRAFT: &str = "Cannot keep a draft, so save soon. The terminal says why.";
const NO_DRAFT_IN_BROWSER: &str = "Cannot keep a draft, so download the map soon.";

impl Keeper {
    /// Writes a draft if one is due, and acts on any answer to a question. It is to be called on
    /// every tick, also while another screen is above the editor.
    pub fn tick(&mut self, document: &mut Document, session: &mut Session) -> Transition {
        if self.drafter.tick(document.revision()) {
            self.update_draft(document, session);
        }
        match self.letterbox.take() {
            Some(decision) => self.act_on(decision, document, session),
            None => Transition::Stay,
        }
    }

    pub fn receive(
        &mut self,
        reply: &Reply,
        document: &mut Document,
        session: &mut Session,
    ) -> Transition {
        match reply {
            Reply::OwnWork(own) => return self.take_list(own, session),
            Reply::Saved(outcome) => return self.take_outcome(outcome, document, session),
            Reply::Copied(Ok(())) => self.say(Tone::Good, "Copied. Paste it to a friend."),
            Reply::Copied(Err(why)) => self.say(Tone::Bad, &format!("Cannot copy: {why}")),
            Reply::Exported(Ok(place)) => {
                let lines = words::exported(&self.work(document), place);
                self.say(Tone::Good, &lines.join(" "));
            }
            Reply::Exported(Err(why)) => self.say(Tone::Bad, &format!("Not exported: {why}")),
            Reply::NotSaved { what, .. } if *what == EditRequest::DRAFT => {
                self.lacks_draft = true;
                match session.host {
                    HostKind::Desktop => self.say(Tone::Bad, NO_DRAFT),
                    HostKind::Browser => self.say(Tone::Bad, NO_DRAFT_IN_BROWSER),
                }
            }
            _ => {}
        }
        Transition::Stay
    }

    fn say(&mut self, tone: Tone, text: &str) {
        self.notice = Some((tone, legible(text)));
    }

    fn take_list(&mut self, own: &OwnWork, session: &mut Session) -> Transition {
        let levels = own.levels.iter();
        self.taken_titles = levels.map(|level| level.work.title.clone()).collect();
        if !std::mem::take(&mut self.offers_drafts) {
            return Transition::Stay;
        }
        for left in &own.drafts {
            if left.draft.home == self.home {
                self.on_offer.push(left.clone());
            }
        }
        self.offer_a_draft(session)
    }

    fn offer_a_draft(&mut self, session: &mut Session) -> Transition {
        while let Some(left) = self.on_offer.pop() {
            // A kill just after a save leaves a draft with nothing new in it.
            if !self.holds_all_of(&left.draft.work) {
                return self.ask(questions::left_draft(left));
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
        let question = match outcome {
            SaveOutcome::Changed(theirs) => {
                questions::changed_elsewhere(&self.title(), theirs.clone())
            }
            SaveOutcome::Failed(why) => questions::not_saved(why, &self.home),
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
        self.ask(question)
    }

    fn leave_if_asked(&mut self, document: &Document, session: &mut Session) -> Transition {
        if std::mem::take(&mut self.leaves_once_saved) {
            self.leave(document, session)
        } else {
            Transition::Stay
        }
    }

    fn act_on(
        &mut self,
        decision: Decision,
        document: &mut Document,
        session: &mut Session,
    ) -> Transition {
        match decision {
            Decision::Cancel => self.leaves_once_saved = false,
            Decision::Leave if self.lacks_draft => self.say(Tone::Bad, NO_DRAFT),
            Decision::Leave => return Transition::Pop,
            Decision::DiscardAndLeave => {
                self.drafter.catch_up(document.revision());
                session.request(EditRequest::RemoveDraft);
                return Transition::Pop;
            }
            Decision::SaveAndLeave => {
                self.leaves_once_saved = true;
                return self.save(document, session);
            }
            Decision::TryAgain => return self.save(document, session),
            Decision::SaveAsOwn => return self.ask_for_title(),
            Decision::Name(title) => {
                let mut draft = self.draft(document);
                draft.work.title = title;
                draft.home = Home::Nowhere;
                self.send_save(draft, false, document, session);
            }
            Decision::Settings(theme, exit) => {
                self.theme = theme;
                if exit != document.rules().exit {
                    document.toggle_exit_rule();
                }
                self.write_draft(document, session);
            }
            Decision::KeepMine(theirs) => {
                let mut draft = self.draft(document);
                draft.last_seen = Some(theirs);
                self.send_save(draft, true, document, session);
            }
            Decision::TakeTheirs(theirs) => self.take_theirs(theirs, document, session),
            Decision::TakeUp(left) => self.take_up(left, document, session),
            Decision::Discard(left) => {
                session.request(EditRequest::DiscardDraft(left));
                return self.offer_a_draft(session);
            }
        }
        Transition::Stay
    }

    fn take_theirs(&mut self, theirs: Arc<[u8]>, document: &mut Document, session: &mut Session) {
        self.leaves_once_saved = false;
        if self.replace(document, &theirs, document.rules()) {
            self.last_seen = Some(theirs);
            self.unchanged = Some(self.work(document));
            self.write_draft(document, session);
            self.say(Tone::Good, "This is their map. Undo brings yours back.");
        }
    }

    fn take_up(&mut self, left: LeftDraft, document: &mut Document, session: &mut Session) {
        let draft = left.draft.clone();
        if self.replace(document, &draft.work.bytes, draft.work.rules) {
            if self.home == Home::Nowhere {
                self.title = draft.work.title;
            }
            self.theme = draft.work.theme;
            // If the file has changed since the draft was made, the next save must ask.
            self.last_seen = draft.last_seen;
            session.request(EditRequest::TakeUpDraft(left));
            self.write_draft(document, session);
        }
    }

    /// Puts another map in the document, as one step that can be undone. Returns whether it could.
    fn replace(&mut self, document: &mut Document, bytes: &[u8], rules: Rules) -> bool {
        match Document::from_bytes(bytes, rules) {
            Ok(other) => {
                document.replace_with(other);
                true
            }
            Err(error) => {
                self.say(Tone::Bad, &format!("That cannot be opened: {error}."));
                false
            }
        }
    }
}
