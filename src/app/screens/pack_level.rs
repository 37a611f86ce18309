//! A level of a pack: how it is saved, and what comes after it.

use std::sync::Arc;

use super::{
    campaign::{OpenChosen, SharedCampaign},
    ending::EndingScreen,
    level::{LevelScreen, OFFERS_WITH_NEXT, Series},
    screen::{Screen, Transition},
};
use crate::{
    app::{
        editor::Editing,
        input::{Action, Offer},
        levels::LevelId,
        play::Attempt,
        session::Session,
    },
    map::Map,
};

/// A level that is played alone has no next one, and no menu behind it.
const OFFERS_AFTER_LONE_WIN: [Offer; 4] = [
    (Action::Restart, "retry"),
    (Action::WatchPar, "watch par"),
    (Action::Share, "share"),
    (Action::Leave, "quit"),
];

struct PackSeries {
    campaign: SharedCampaign,
    open_chosen: OpenChosen,
}

/// The screen for the chosen level, whose map this is.
pub(super) fn open_pack_level(
    campaign: SharedCampaign,
    map: Arc<Map>,
    open_chosen: OpenChosen,
    session: &mut Session,
) -> Box<dyn Screen> {
    let mut attempt = campaign.borrow_mut().begin_attempt(map, session);
    let offers: &[Offer] = if campaign.borrow().is_one_level() {
        &OFFERS_AFTER_LONE_WIN
    } else {
        &OFFERS_WITH_NEXT
    };
    attempt.set_offers_after_win(offers, session);

    let series = PackSeries {
        campaign,
        open_chosen,
    };
    LevelScreen::open(attempt, series)
}

impl Series for PackSeries {
    fn save(&self, attempt: &Attempt, session: &mut Session) {
        self.campaign.borrow_mut().save_attempt(attempt, session);
    }

    fn follow(&mut self, attempt: &mut Attempt, session: &mut Session) {
        self.campaign.borrow_mut().follow_attempt(attempt, session);
    }

    fn editing(&self, _: &Attempt) -> Option<Editing> {
        let campaign = self.campaign.borrow();
        campaign.editing(campaign.chosen())
    }

    /// Goes on to the pack's next playable level or, after the last, to its ending.
    fn go_on(&mut self, _: &mut Attempt, session: &mut Session) -> Transition {
        let campaign = self.campaign.clone();
        if campaign.borrow().is_one_level() {
            return Transition::Stay;
        }
        let chosen = campaign.borrow().chosen();
        let following = LevelId {
            level: chosen.level + 1,
            ..chosen
        };
        let Some(next) = campaign.borrow().playable_from(following) else {
            let ending = EndingScreen::new(self.campaign.clone(), self.open_chosen, session);
            return Transition::Replace(Box::new(ending));
        };
        campaign.borrow_mut().choose(next);
        Transition::Replace((self.open_chosen)(campaign, session))
    }
}
