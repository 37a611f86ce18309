//! The editor's way to the disk. It follows a document, and asks the host to save it.

use std::sync::Arc;

use super::{
    drafter::Drafter,
    editing::Editing,
    messages::EditRequest,
    panels::{DecisionSlot, NamingScreen, Prompt, PromptScreen, SettingsScreen, prompts},
    words,
    work::{Draft, Home, LeftDraft, Work, stem},
};
use crate::{
    app::{messages::Request, screens::Transition, session::Session},
    draw::{Theme, Tone, legible},
    edit::Document,
};

pub struct Keeper {
    pub(super) title: String,
    pub(super) theme: Theme,
    pub(super) home: Home,
    pub(super) last_seen: Option<Arc<[u8]>>,
    /// What another program has put in the file, until the editor has dealt with that.
    pub(super) unseen: Option<Arc<[u8]>>,
    pub(super) ticks_since_check: u32,
    /// The level as it was opened or last saved, from which it has to differ to be worth a draft.
    /// A draft that has been taken up is always worth one.
    pub(super) unchanged: Option<Work>,
    /// Whether the level differed from that when the two were last compared.
    pub(super) has_changes: bool,
    pub(super) drafter: Drafter,
    /// Whether the host has failed to write the latest draft.
    pub(super) lacks_draft: bool,
    /// What the host is saving now.
    pub(super) saving: Option<Work>,
    /// Whether the user has asked for another save meanwhile.
    pub(super) saves_again: bool,
    pub(super) leaves_once_saved: bool,
    pub(super) offers_drafts: bool,
    /// The drafts that are still to be offered, with the newest last.
    pub(super) on_offer: Vec<LeftDraft>,
    pub(super) taken_titles: Vec<String>,
    pub(super) decision_slot: DecisionSlot,
    pub(super) notice: Option<(Tone, String)>,
}

impl Keeper {
    pub fn new(editing: &Editing, session: &mut Session) -> Self {
        let mut keeper = Self {
            title: editing.title.clone(),
            theme: editing.theme,
            home: editing.home.clone(),
            last_seen: editing.last_seen.clone(),
            unseen: None,
            ticks_since_check: 0,
            unchanged: None,
            has_changes: editing.draft.is_some(),
            drafter: Drafter::new(editing.document.revision()),
            lacks_draft: false,
            saving: None,
            saves_again: false,
            leaves_once_saved: false,
            offers_drafts: editing.offers_drafts,
            on_offer: Vec::new(),
            taken_titles: Vec::new(),
            decision_slot: DecisionSlot::default(),
            notice: None,
        };
        match &editing.draft {
            Some(left) => session.request(EditRequest::TakeUpDraft(left.clone())),
            None => keeper.unchanged = Some(keeper.work(&editing.document)),
        }
        session.request(EditRequest::List);
        keeper
    }

    /// The level's title, in letters that the font has.
    pub fn title(&self) -> String {
        legible(&self.title)
    }

    /// The level's title in any letters, as one line.
    pub fn title_as_typed(&self) -> String {
        self.title.replace(char::is_control, " ")
    }

    pub fn theme(&self) -> Theme {
        self.theme
    }

    /// One word for how the level stands with the disk.
    pub fn status(&self) -> &'static str {
        if self.saving.is_some() {
            "Saving…"
        } else if self.is_saved() {
            "Saved"
        } else {
            "Unsaved"
        }
    }

    fn is_saved(&self) -> bool {
        self.last_seen.is_some() && !self.has_changes && !self.drafter.is_waiting()
    }

    /// A sentence or two to show for a while, if anything has happened since the last call.
    pub fn take_notice(&mut self) -> Option<(Tone, String)> {
        self.notice.take()
    }

    /// Saves the level, after asking for its title if it has no home yet.
    pub fn save(&mut self, document: &Document, session: &mut Session) -> Transition {
        if self.saving.is_some() {
            self.saves_again = true;
        } else if self.home == Home::Nowhere {
            return self.ask_for_title();
        } else {
            self.send_save(self.draft(document), false, document, session);
        }
        Transition::Stay
    }

    /// Leaves the editor, after asking what is to become of any changes.
    pub fn leave(&mut self, document: &Document, session: &mut Session) -> Transition {
        if self.saving.is_some() {
            self.leaves_once_saved = true;
            return Transition::Stay;
        }
        self.update_draft(document, session);
        if self.has_changes {
            self.ask(prompts::before_leaving(&self.title()))
        } else {
            Transition::Pop
        }
    }

    /// Asks the host to copy the level's code, or says why there is none.
    pub fn share(&mut self, document: &Document, session: &mut Session) {
        match words::code(document, &self.title, self.theme) {
            Ok(code) => session.request(Request::Share(code)),
            Err(why) => self.say(Tone::Bad, &format!("Cannot share this yet: {why}.")),
        }
    }

    /// Takes the title and the theme of a pasted level, unless this one has been saved or worked on.
    pub fn take_title_and_theme(&mut self, work: &Work) {
        if self.home == Home::Nowhere && !self.has_changes && !self.drafter.is_waiting() {
            self.theme = work.theme;
            if !work.title.is_empty() {
                self.title = work.title.clone();
            }
        }
    }

    /// Opens the panel for the theme and the exit rule.
    pub fn show_settings(&self, document: &Document) -> Transition {
        Transition::Push(Box::new(SettingsScreen {
            theme: self.theme,
            exit: document.rules().exit,
            is_file: matches!(self.home, Home::File(_)),
            decision_slot: self.decision_slot.clone(),
        }))
    }

    /// Asks the host to hand over the map as a new file, whatever faults it has.
    pub fn export(&self, document: &Document, session: &mut Session) {
        session.request(EditRequest::Export(self.work(document)));
    }

    /// Leaves any changes as a draft, however the editor has come to close.
    pub fn close(&mut self, document: &Document, session: &mut Session) {
        self.update_draft(document, session);
        session.request(EditRequest::CloseDraft);
        session.request(EditRequest::List);
    }

    pub(super) fn say(&mut self, tone: Tone, text: &str) {
        self.notice = Some((tone, legible(text)));
    }

    pub(super) fn work(&self, document: &Document) -> Work {
        Work {
            title: self.title.clone(),
            theme: self.theme,
            rules: document.rules(),
            bytes: document.to_bytes().into(),
        }
    }

    pub(super) fn draft(&self, document: &Document) -> Draft {
        Draft {
            work: self.work(document),
            home: self.home.clone(),
            last_seen: self.last_seen.clone(),
        }
    }

    /// Writes the draft now, if it lacks any change.
    pub fn update_draft(&mut self, document: &Document, session: &mut Session) {
        if self.drafter.is_behind(document.revision()) {
            self.write_draft(document, session);
        }
    }

    /// Has the host write the draft or, if the level has no changes, remove it.
    pub(super) fn write_draft(&mut self, document: &Document, session: &mut Session) {
        self.drafter.catch_up(document.revision());
        self.lacks_draft = false;
        let draft = self.draft(document);
        // A save that is under way may change what the disk holds, so the draft is written anyway.
        self.has_changes = self.saving.is_some() || self.unchanged.as_ref() != Some(&draft.work);
        if self.has_changes {
            session.request(EditRequest::WriteDraft(draft));
        } else {
            session.request(EditRequest::RemoveDraft);
        }
    }

    pub(super) fn send_save(
        &mut self,
        draft: Draft,
        keeps_theirs: bool,
        document: &Document,
        session: &mut Session,
    ) {
        self.drafter.catch_up(document.revision());
        self.saving = Some(draft.work.clone());
        // The save finds out for itself what the file holds.
        self.unseen = None;
        let save = EditRequest::Save {
            draft,
            keeps_theirs,
        };
        session.request(save);
    }

    pub(super) fn ask(&self, prompt: Prompt) -> Transition {
        Transition::Push(Box::new(PromptScreen {
            prompt,
            decision_slot: self.decision_slot.clone(),
        }))
    }

    pub(super) fn ask_for_title(&self) -> Transition {
        let suggestion = words::free_title(stem(&self.title), &self.taken_titles);
        let screen = NamingScreen::new(suggestion, self.decision_slot.clone());
        Transition::Push(Box::new(screen))
    }
}
