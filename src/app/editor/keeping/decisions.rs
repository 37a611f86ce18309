//! What the keeper does with the user's answers.

use std::sync::Arc;

use super::{
    keeper::Keeper,
    messages::EditRequest,
    panels::Decision,
    words,
    work::{Home, LeftDraft},
};
use crate::{
    app::{screens::Transition, session::Session},
    draw::Tone,
    edit::Document,
    map::{Rules, decode},
};

impl Keeper {
    /// Writes a draft if one is due, and acts on any answer to a question. It is to be called on
    /// every tick, also while another screen is above the editor.
    pub fn tick(&mut self, document: &mut Document, session: &mut Session) -> Transition {
        if self.drafter.tick(document.revision()) {
            self.update_draft(document, session);
        }
        match self.decision_slot.take() {
            Some(decision) => self.act_on(decision, document, session),
            None => Transition::Stay,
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
            Decision::Leave if self.lacks_draft => {
                self.say(Tone::Bad, words::no_draft(session.host))
            }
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
            Decision::TakeTheirs(theirs) => {
                let notice = "This is their map. Undo brings yours back.";
                self.take_theirs(theirs, notice, document, session);
            }
            Decision::TakeUp(left) => self.take_up(left, document, session),
            Decision::Discard(left) => {
                session.request(EditRequest::DiscardDraft(left));
                return self.offer_a_draft(session);
            }
        }
        Transition::Stay
    }

    /// Makes another program's map the document's, and says `notice` if that could be done.
    pub(super) fn take_theirs(
        &mut self,
        theirs: Arc<[u8]>,
        notice: &str,
        document: &mut Document,
        session: &mut Session,
    ) {
        self.leaves_once_saved = false;
        let rules = document.rules_for(&decode(&theirs));
        if self.replace(document, &theirs, rules) {
            self.last_seen = Some(theirs);
            self.unchanged = Some(self.work(document));
            self.write_draft(document, session);
            self.say(Tone::Good, notice);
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
