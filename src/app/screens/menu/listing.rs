//! What a gallery's cards stand for.

use crate::{
    app::{
        editor::{Editing, OwnLevel},
        input::Offer,
        levels::LevelId,
        screens::screen::Transition,
        session::Session,
    },
    draw::{Card, GalleryView},
};

/// At least one card, of which one is chosen.
pub(super) trait Listing {
    /// The screen's name, for tests.
    fn name(&self) -> &'static str;

    fn count(&self) -> usize;

    fn selected(&self) -> usize;

    fn select(&mut self, index: usize);

    /// The page, with no cards on it yet.
    fn page(&self) -> GalleryView;

    fn card(&self, index: usize) -> Card;

    /// The level that a card shows, which the host has to read.
    fn level_of_card(&self, index: usize) -> Option<LevelId>;

    /// What leaving does, and what opening the chosen card does.
    fn offers(&self) -> [Offer; 2];

    /// Opens the chosen card.
    fn open(&self, session: &mut Session) -> Transition;

    /// The words for editing the chosen card, if it has an editing besides its opening.
    fn edit_job(&self) -> Option<&'static str> {
        None
    }

    /// The chosen card as the editor would open it.
    fn editing(&self) -> Option<Editing> {
        None
    }

    /// The level on a card, if it is the user's own and so has options.
    fn own_level(&self, _index: usize) -> Option<OwnLevel> {
        None
    }

    /// Follows any change to the cards, once a tick.
    fn catch_up(&mut self) {}
}
