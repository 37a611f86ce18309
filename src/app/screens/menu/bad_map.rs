//! The page of a level whose map cannot be played.

use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::LevelState,
        messages::Reply,
        play::Scene,
        screens::{
            campaign::{OpenChosen, SharedCampaign},
            faults::{FaultsPage, view_of_faults},
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    draw::BadMapView,
    edit::Document,
};

const OFFERS: [Offer; 1] = [(Action::Leave, "back")];
const OFFERS_WITH_EDIT: [Offer; 2] = [(Action::Edit, "edit a copy"), (Action::Leave, "back")];

pub(super) struct BadMapScreen {
    campaign: SharedCampaign,
    open_chosen: OpenChosen,
    page: FaultsPage,
}

impl BadMapScreen {
    /// The page of the chosen level.
    pub fn new(campaign: SharedCampaign, open_chosen: OpenChosen, session: &Session) -> Self {
        Self {
            page: page_of_chosen(&campaign, session),
            campaign,
            open_chosen,
        }
    }
}

fn page_of_chosen(campaign: &SharedCampaign, session: &Session) -> FaultsPage {
    let campaign = campaign.borrow();
    let id = campaign.chosen();
    let level = campaign.level(id);
    let mut view = BadMapView::default();
    if let LevelState::Refused(refusal) = &level.state {
        let work = level.refused_work.as_ref();
        let document = work.and_then(|work| Document::from_bytes(&work.bytes, work.rules).ok());
        view = view_of_faults(refusal, document.as_ref());
    }
    view.title = campaign.title(id);
    view.theme = level.theme;
    view.art = campaign.packs()[id.pack].art;
    let offers: &[Offer] = if level.can_be_copied() {
        &OFFERS_WITH_EDIT
    } else {
        &OFFERS
    };
    FaultsPage::new(view, offers, session)
}

impl Screen for BadMapScreen {
    fn name(&self) -> &'static str {
        "bad map"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Leave | Action::Confirm) => return Transition::Pop,
            Signal::Pressed(Action::Edit) => {
                let campaign = self.campaign.borrow();
                return Transition::edit_instead(campaign.editing(campaign.chosen()));
            }
            Signal::Pressed(action) => self.page.press(action),
            _ => {}
        }
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        let chosen = self.campaign.borrow().chosen();
        match reply {
            Reply::LevelLoaded(loaded) if loaded.id != chosen => {}
            // The map has been edited, or is a large one whose picture has only now been read.
            Reply::LevelLoaded(_) if self.campaign.borrow().level(chosen).is_refused() => {
                self.page = page_of_chosen(&self.campaign, session);
            }
            Reply::LevelLoaded(_) => {
                return Transition::Replace((self.open_chosen)(self.campaign.clone(), session));
            }
            _ => {}
        }
        Transition::Stay
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(&self.page)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.page)
    }
}
