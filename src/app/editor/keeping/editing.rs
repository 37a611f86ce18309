//! What the editor is opened on.

use std::sync::Arc;

use super::work::{Home, LeftDraft, OwnLevel, Work};
use crate::{
    draw::{ArtId, Theme},
    edit::{Document, TooLargeToEdit},
};

const NEW_TITLE: &str = "My level";

pub struct Editing {
    pub document: Document,
    pub title: String,
    pub theme: Theme,
    /// The images of the pack that the level comes from.
    pub art: ArtId,
    pub home: Home,
    /// The map that the home holds, if it holds one.
    pub last_seen: Option<Arc<[u8]>>,
    /// The left draft that the document comes from, if it does.
    pub draft: Option<LeftDraft>,
    /// Whether to offer any drafts that were left with the same home.
    pub offers_drafts: bool,
}

impl Editing {
    /// A small valid level, which is to be one of the user's own.
    pub fn new_level() -> Self {
        Self::homeless(Document::new_level(), NEW_TITLE.into(), Theme::default())
    }

    /// An unsaved copy of a level, which is to be one of the user's own.
    pub fn copy_of(work: &Work) -> Result<Self, TooLargeToEdit> {
        let document = Document::from_bytes(&work.bytes, work.rules)?;
        let title = match work.title.as_str() {
            "" => NEW_TITLE,
            title => title,
        };
        Ok(Self::homeless(document, title.into(), work.theme))
    }

    /// The level that is saved in `home`.
    pub fn saved_in(home: Home, work: &Work) -> Result<Self, TooLargeToEdit> {
        Ok(Self {
            home,
            last_seen: Some(work.bytes.clone()),
            offers_drafts: true,
            ..Self::copy_of(work)?
        })
    }

    pub fn of_own(level: &OwnLevel) -> Result<Self, TooLargeToEdit> {
        Self::saved_in(Home::Own(level.name.clone()), &level.work)
    }

    /// A draft that has no home, or whose home is gone.
    pub fn of_draft(left: &LeftDraft) -> Result<Self, TooLargeToEdit> {
        Ok(Self {
            draft: Some(left.clone()),
            ..Self::copy_of(&left.draft.work)?
        })
    }

    fn homeless(document: Document, title: String, theme: Theme) -> Self {
        Self {
            document,
            title,
            theme,
            art: ArtId::default(),
            home: Home::Nowhere,
            last_seen: None,
            draft: None,
            offers_drafts: false,
        }
    }
}
