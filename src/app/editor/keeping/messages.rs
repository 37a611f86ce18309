//! What the editor asks of the disk. A host has one editor open at a time, and so one open draft.

use std::sync::Arc;

use super::work::{Draft, Home, LeftDraft};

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
    /// Make this the contents of the open draft.
    WriteDraft(Draft),
    RemoveDraft,
    /// Leave the open draft for a later sitting.
    CloseDraft,
    /// Remove this draft once the open one has been written or removed.
    TakeUpDraft(LeftDraft),
    DiscardDraft(LeftDraft),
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
