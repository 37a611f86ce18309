//! What the editor asks of the disk. A host has one editor open at a time, and so one open draft.

use std::sync::Arc;

use super::work::{Draft, Home, LeftDraft, OwnLevel, Work};

#[derive(Debug)]
pub enum EditRequest {
    /// Send `Reply::OwnWork`.
    List,
    /// Save this in its home, and send `Reply::Saved`. The open draft is then removed or, if the
    /// save was not made, holds this.
    Save {
        draft: Draft,
        /// Whether the map that is replaced is another program's, and is to be kept by another name.
        keeps_theirs: bool,
    },
    /// Send `Reply::FileSaved` if any program has saved the editor's file.
    CheckFile,
    /// Make this the contents of the open draft.
    WriteDraft(Draft),
    RemoveDraft,
    /// Leave the open draft for a later sitting.
    CloseDraft,
    /// Remove this draft once the open one has been written or removed.
    TakeUpDraft(LeftDraft),
    DiscardDraft(LeftDraft),
    /// Give the own level of this name another title. Like the next two, this is answered by
    /// `Reply::OwnWork` and then `Reply::OwnLevelChanged`.
    Rename {
        name: String,
        title: String,
    },
    /// Remove this level, unless it has changed since it was listed.
    Delete(OwnLevel),
    /// Put back a level that has been deleted.
    Restore(OwnLevel),
    /// Hand the user this map as a new file, and send `Reply::Exported`.
    Export(Work),
}

impl EditRequest {
    /// What a `Reply::NotSaved` calls a draft.
    pub const DRAFT: &'static str = "a draft";
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    Saved {
        home: Home,
        /// The name under which the map that was replaced is kept, if it is.
        kept_as: Option<String>,
    },
    /// Nothing was written, as the home now holds this other map.
    Changed(Arc<[u8]>),
    /// Nothing was written, for this reason.
    Failed(String),
}

/// Where a map has been written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exported {
    pub file: String,
    /// A download has none, as the browser decides where it goes.
    pub folder: Option<String>,
}
