//! Which screen a campaign starts on.

use super::{
    home::HomeScreen,
    opening::open_chosen,
    packs::{gallery_of_levels, gallery_of_packs},
};
use crate::app::{
    editor::EditRequest,
    screens::{campaign::SharedCampaign, screen::Screen},
    session::Session,
};

/// The first screen on which there is something to choose, or else the only level.
pub fn first_screen(shared: SharedCampaign, session: &mut Session) -> Box<dyn Screen> {
    let has_worlds = shared.borrow().world_count() > 0;
    let has_many_packs = shared.borrow().packs().len() > 1;
    let is_one_level = shared.borrow().is_one_level();
    if has_worlds {
        session.request(EditRequest::List);
        Box::new(HomeScreen::new(shared))
    } else if has_many_packs {
        gallery_of_packs(shared)
    } else if is_one_level {
        open_chosen(shared, session)
    } else {
        gallery_of_levels(shared)
    }
}
