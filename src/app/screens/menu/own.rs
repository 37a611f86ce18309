//! The gallery of the user's own work: a card for a new level, one for each draft that has no
//! home, and then the levels.

use super::{
    cards::{confirm_job, level_card},
    gallery::GalleryScreen,
    listing::Listing,
    opening::open_chosen,
};
use crate::{
    app::{
        editor::{Editing, OwnLevel},
        input::{Action, Offer},
        levels::{HomelessDraft, LevelId, OWN_PACK_NAME},
        screens::{
            campaign::SharedCampaign,
            screen::{Screen, Transition},
        },
        session::Session,
    },
    draw::{ArtId, Card, CardFace, GalleryView, Tally, Theme, legible},
};

enum OwnCard {
    NewLevel,
    /// This is an index among the drafts that have no home.
    HomelessDraft(usize),
    Level(LevelId),
}

struct Own {
    campaign: SharedCampaign,
    /// The chosen card, unless it is a level's. The choice among levels is the campaign's.
    chosen_before_levels: Option<usize>,
    /// The names of the levels when their number last changed.
    levels_seen: Vec<String>,
}

pub(super) fn gallery_of_own_work(campaign: SharedCampaign) -> Box<dyn Screen> {
    let levels_seen = campaign.borrow().own().names();
    let has_homeless_drafts = !campaign.borrow().own().homeless_drafts().is_empty();
    let own = Own {
        campaign: campaign.clone(),
        chosen_before_levels: Some(usize::from(has_homeless_drafts)),
        levels_seen,
    };
    GalleryScreen::open(campaign, own)
}

impl Own {
    fn first_level_card(&self) -> usize {
        1 + self.campaign.borrow().own().homeless_drafts().len()
    }

    fn at(&self, index: usize) -> OwnCard {
        if let Some(level) = index.checked_sub(self.first_level_card()) {
            let pack = self.campaign.borrow().own().pack_index();
            OwnCard::Level(LevelId { pack, level })
        } else if index == 0 {
            OwnCard::NewLevel
        } else {
            OwnCard::HomelessDraft(index - 1)
        }
    }

    /// The chosen level, if there is one and it can be played. Any other card opens the editor.
    fn level_to_play(&self) -> Option<LevelId> {
        let id = self.level_of_card(self.selected())?;
        (!self.campaign.borrow().level(id).is_refused()).then_some(id)
    }
}

/// A card that has no score, medal or tag.
fn plain_card(title: String, theme: Theme, face: CardFace, line: &str) -> Card {
    Card {
        title,
        theme,
        art: ArtId::default(),
        face,
        score: line.into(),
        short_score: line.into(),
        medal: None,
        is_under_way: false,
    }
}

fn draft_card(homeless: &HomelessDraft) -> Card {
    let work = &homeless.left.draft.work;
    let face = match &homeless.map {
        Some(map) => CardFace::Map(map.clone()),
        None => CardFace::Note("unfinished".into()),
    };
    plain_card(legible(&work.title), work.theme, face, "unsaved work")
}

impl Listing for Own {
    fn name(&self) -> &'static str {
        "own levels"
    }

    fn count(&self) -> usize {
        self.first_level_card() + self.campaign.borrow().own().level_count()
    }

    fn selected(&self) -> usize {
        let campaign = self.campaign.borrow();
        match self.chosen_before_levels {
            Some(index) => index.min(self.first_level_card() - 1),
            None if campaign.own().level(campaign.chosen()).is_none() => 0,
            None => self.first_level_card() + campaign.chosen().level,
        }
    }

    fn select(&mut self, index: usize) {
        self.chosen_before_levels = Some(index);
        if let OwnCard::Level(id) = self.at(index) {
            self.chosen_before_levels = None;
            self.campaign.borrow_mut().choose(id);
        }
    }

    fn page(&self) -> GalleryView {
        let campaign = self.campaign.borrow();
        let pack = campaign.overview().packs.get(campaign.own().pack_index());
        GalleryView {
            title: OWN_PACK_NAME.into(),
            subtitle: "Draw a level, and send it to a friend.".into(),
            tally: pack.map_or(Tally::default(), |pack| pack.tally),
            ..GalleryView::default()
        }
    }

    fn card(&self, index: usize) -> Card {
        let campaign = self.campaign.borrow();
        match self.at(index) {
            OwnCard::NewLevel => {
                let title = "New level".into();
                plain_card(title, Theme::default(), CardFace::Plus, "draw one")
            }
            OwnCard::HomelessDraft(index) => draft_card(&campaign.own().homeless_drafts()[index]),
            OwnCard::Level(id) => {
                let mut card = level_card(&campaign, id);
                if campaign.own().has_draft_of(id) {
                    card.score = "has unsaved work".into();
                    card.short_score = "unsaved work".into();
                }
                card
            }
        }
    }

    fn level_of_card(&self, index: usize) -> Option<LevelId> {
        match self.at(index) {
            OwnCard::Level(id) => Some(id),
            OwnCard::NewLevel | OwnCard::HomelessDraft(_) => None,
        }
    }

    fn offers(&self) -> [Offer; 2] {
        let confirm = match self.level_to_play() {
            Some(_) => confirm_job(&self.campaign.borrow()),
            None if matches!(self.at(self.selected()), OwnCard::NewLevel) => "draw",
            None => "edit",
        };
        [(Action::Leave, "back"), (Action::Confirm, confirm)]
    }

    fn open(&self, session: &mut Session) -> Transition {
        match self.level_to_play() {
            Some(_) => Transition::Push(open_chosen(self.campaign.clone(), session)),
            None => Transition::edit(self.editing()),
        }
    }

    fn edit_job(&self) -> Option<&'static str> {
        self.campaign.borrow().edit_job(self.level_to_play()?)
    }

    fn editing(&self) -> Option<Editing> {
        let campaign = self.campaign.borrow();
        match self.at(self.selected()) {
            OwnCard::NewLevel => Some(Editing::new_level()),
            OwnCard::HomelessDraft(index) => {
                Editing::of_draft(&campaign.own().homeless_drafts()[index].left).ok()
            }
            OwnCard::Level(id) => campaign.editing(id),
        }
    }

    fn own_level(&self, index: usize) -> Option<OwnLevel> {
        let id = self.level_of_card(index)?;
        self.campaign.borrow().own().level(id).cloned()
    }

    /// Chooses a level that has just been saved for the first time, or brought back.
    fn catch_up(&mut self) {
        if self.campaign.borrow().own().level_count() == self.levels_seen.len() {
            return;
        }
        let names = self.campaign.borrow().own().names();
        let is_new = |name| !self.levels_seen.contains(name);
        if let Some(level) = names.iter().rposition(is_new) {
            self.select(self.first_level_card() + level);
        }
        self.levels_seen = names;
    }
}
