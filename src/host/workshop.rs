//! Carries out the editor's requests for files. Each call blocks until the disk is done.

use std::collections::HashSet;

use crate::{
    app::{
        Reply,
        editor::{Draft, EditRequest, Home, SaveOutcome},
    },
    store::{Drafts, ExportFolder, MapFile, Saves, StoreError},
};

pub struct Workshop {
    /// The file that the editor was started on, if any.
    pub file: Option<MapFile>,
    pub exports: ExportFolder,
    saves: Saves,
    drafts: Drafts,
    /// What the user has been told of files that cannot be read. Once for each is enough.
    told: HashSet<String>,
}

impl Workshop {
    pub(super) fn new(saves: Saves) -> Self {
        Self {
            file: None,
            exports: ExportFolder::current(),
            drafts: saves.drafts(),
            saves,
            told: HashSet::new(),
        }
    }

    /// Carries out one request, and adds any replies to `replies`.
    pub(super) fn handle(&mut self, request: EditRequest, replies: &mut Vec<Reply>) {
        match request {
            EditRequest::List => self.list(replies),
            EditRequest::Save {
                draft,
                keeps_theirs,
            } => {
                let outcome = self.save(&draft, keeps_theirs);
                // The editor may have closed by now, and so be unable to ask for this.
                match outcome {
                    SaveOutcome::Saved { .. } => self.drafts.remove(),
                    _ => self.write_draft(&draft, replies),
                }
                replies.push(Reply::Saved(outcome));
            }
            EditRequest::CheckFile => {
                if let Some(bytes) = self.file.as_mut().and_then(MapFile::read_if_saved) {
                    replies.push(Reply::FileSaved(bytes.into()));
                }
            }
            EditRequest::WriteDraft(draft) => self.write_draft(&draft, replies),
            EditRequest::RemoveDraft => self.drafts.remove(),
            EditRequest::CloseDraft => self.drafts.close(),
            EditRequest::TakeUpDraft(left) => self.drafts.take_up(left),
            EditRequest::DiscardDraft(left) => self.drafts.discard(&left),
            EditRequest::Rename { name, title } => {
                self.reply_to_change(self.saves.rename_own_level(&name, title), replies);
            }
            EditRequest::Delete(level) => {
                self.reply_to_change(self.saves.delete_own_level(&level), replies)
            }
            EditRequest::Restore(level) => {
                self.reply_to_change(self.saves.restore_own_level(&level), replies);
            }
            EditRequest::Export(work) => {
                let written = self.exports.write(&work);
                replies.push(Reply::Exported(written.map_err(|error| error.to_string())));
            }
        }
    }

    /// Says how a change to the user's own levels went, and what they are now.
    fn reply_to_change(&mut self, result: Result<(), StoreError>, replies: &mut Vec<Reply>) {
        self.list(replies);
        replies.push(Reply::OwnLevelChanged(
            result.map_err(|error| error.to_string()),
        ));
    }

    fn list(&mut self, replies: &mut Vec<Reply>) {
        let mut passed_over = Vec::new();
        replies.push(Reply::OwnWork(self.saves.own_work(&mut passed_over)));
        for error in passed_over {
            if self.told.insert(error.to_string()) {
                replies.push(Reply::Note(error.to_string()));
            }
        }
    }

    fn save(&self, draft: &Draft, keeps_theirs: bool) -> SaveOutcome {
        let saved = match (&draft.home, &self.file) {
            (Home::File(_), Some(file)) => file.save(draft, keeps_theirs),
            _ => self.saves.save_own_level(draft, keeps_theirs),
        };
        saved.unwrap_or_else(|error| SaveOutcome::Failed(error.to_string()))
    }

    fn write_draft(&mut self, draft: &Draft, replies: &mut Vec<Reply>) {
        if let Err(error) = self.drafts.write(draft) {
            replies.push(Reply::NotSaved {
                what: EditRequest::DRAFT,
                why: error.to_string(),
            });
        }
    }
}
