//! Which screen a campaign starts on.

use super::{
    gallery::{GalleryScreen, Listing},
    home::HomeScreen,
    opening::open_chosen,
};
use crate::app::{
    screens::{campaign::SharedCampaign, screen::Screen},
    session::Session,
};

/// The first screen on which there is something to choose, or else the only level.
pub fn first_screen(shared: SharedCampaign, session: &mut Session) -> Box<dyn Screen> {
    let has_worlds = shared.borrow().world_count() > 0;
    let has_many_packs = shared.borrow().packs().len() > 1;
    let is_one_level = shared.borrow().is_one_level();
    if has_worlds {
        Box::new(HomeScreen::new(shared))
    } else if has_many_packs {
        Box::new(GalleryScreen::new(shared, Listing::Packs))
    } else if is_one_level {
        open_chosen(shared, session)
    } else {
        Box::new(GalleryScreen::new(shared, Listing::Levels))
    }
}
