//! The gallery of all the packs, and the gallery of one pack's levels. The choice is the campaign's
//! own, so it follows the player from level to level.

use super::{
    cards::{confirm_job, level_card, pack_card, wins},
    gallery::GalleryScreen,
    listing::Listing,
    opening::open_chosen,
};
use crate::{
    app::{
        editor::Editing,
        input::{Action, Offer},
        levels::LevelId,
        screens::{
            campaign::SharedCampaign,
            screen::{Screen, Transition},
        },
        session::Session,
    },
    draw::{Card, GalleryView, legible},
};

struct Packs(SharedCampaign);

struct Levels(SharedCampaign);

pub(super) fn gallery_of_packs(campaign: SharedCampaign) -> Box<dyn Screen> {
    GalleryScreen::open(campaign.clone(), Packs(campaign))
}

/// The gallery of the pack in which the chosen level lies.
pub(super) fn gallery_of_levels(campaign: SharedCampaign) -> Box<dyn Screen> {
    GalleryScreen::open(campaign.clone(), Levels(campaign))
}

impl Listing for Packs {
    fn name(&self) -> &'static str {
        "packs"
    }

    fn count(&self) -> usize {
        self.0.borrow().packs().len()
    }

    fn selected(&self) -> usize {
        self.0.borrow().chosen().pack
    }

    fn select(&mut self, index: usize) {
        self.0.borrow_mut().choose_pack(index);
    }

    fn page(&self) -> GalleryView {
        let campaign = self.0.borrow();
        let tally = campaign.overview().total;
        GalleryView {
            title: format!("{} packs", self.count()),
            subtitle: wins(&tally),
            theme: campaign.packs()[self.selected()].theme,
            art: campaign.packs()[self.selected()].art,
            tally,
            ..GalleryView::default()
        }
    }

    fn card(&self, index: usize) -> Card {
        pack_card(&self.0.borrow(), index)
    }

    fn level_of_card(&self, index: usize) -> Option<LevelId> {
        Some(self.0.borrow().overview().packs[index].next)
    }

    fn offers(&self) -> [Offer; 2] {
        [(Action::Leave, "quit"), (Action::Confirm, "open")]
    }

    fn open(&self, _: &mut Session) -> Transition {
        Transition::Push(gallery_of_levels(self.0.clone()))
    }
}

impl Levels {
    fn id_of(&self, index: usize) -> LevelId {
        LevelId {
            level: index,
            ..self.0.borrow().chosen()
        }
    }
}

impl Listing for Levels {
    fn name(&self) -> &'static str {
        "menu"
    }

    fn count(&self) -> usize {
        let campaign = self.0.borrow();
        campaign.packs()[campaign.chosen().pack].levels.len()
    }

    fn selected(&self) -> usize {
        self.0.borrow().chosen().level
    }

    fn select(&mut self, index: usize) {
        let id = self.id_of(index);
        self.0.borrow_mut().choose(id);
    }

    fn page(&self) -> GalleryView {
        let campaign = self.0.borrow();
        let index = campaign.chosen().pack;
        let pack = &campaign.packs()[index];
        let tally = campaign.overview().packs[index].tally;
        let subtitle = match &pack.author {
            Some(author) => format!("by {} · {}", legible(author), wins(&tally)),
            None => wins(&tally),
        };
        GalleryView {
            title: legible(&pack.name),
            subtitle,
            theme: pack.theme,
            art: pack.art,
            tally,
            ..GalleryView::default()
        }
    }

    fn card(&self, index: usize) -> Card {
        level_card(&self.0.borrow(), self.id_of(index))
    }

    fn level_of_card(&self, index: usize) -> Option<LevelId> {
        Some(self.id_of(index))
    }

    fn offers(&self) -> [Offer; 2] {
        let campaign = self.0.borrow();
        let is_first_page = campaign.packs().len() == 1;
        [
            (Action::Leave, if is_first_page { "quit" } else { "back" }),
            (Action::Confirm, confirm_job(&campaign)),
        ]
    }

    fn open(&self, session: &mut Session) -> Transition {
        Transition::Push(open_chosen(self.0.clone(), session))
    }

    fn edit_job(&self) -> Option<&'static str> {
        let campaign = self.0.borrow();
        campaign.edit_job(campaign.chosen())
    }

    fn editing(&self) -> Option<Editing> {
        let campaign = self.0.borrow();
        campaign.editing(campaign.chosen())
    }
}
