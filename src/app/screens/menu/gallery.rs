//! A page of cards: the levels of the chosen pack, or else all the packs.

use std::cell::Cell;

use super::{
    cards::{level_card, pack_card, wins},
    opening::open_chosen,
    scroll::Scroll,
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        levels::LevelId,
        play::Scene,
        screens::{
            campaign::{Campaign, SharedCampaign},
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    draw::{
        ButtonId, Canvas, GalleryShape, GalleryView, MENU_VIEWPORT, Panel, Point, ShownPage, Size,
        Target, Viewport, legible, ui,
    },
    map::Direction,
};

/// What a gallery's cards stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Listing {
    Packs,
    Levels,
}

/// The choice is the campaign's own, so it follows the player from level to level.
pub(super) struct GalleryScreen {
    campaign: SharedCampaign,
    listing: Listing,
    /// The row that was at the top in the last frame.
    top_row: Cell<usize>,
    /// What the last frame was laid out for, which decides where the arrows lead.
    viewport: Cell<Viewport>,
    hovered: Option<ButtonId>,
}

impl GalleryScreen {
    pub fn new(campaign: SharedCampaign, listing: Listing) -> Self {
        Self {
            campaign,
            listing,
            top_row: Cell::new(0),
            viewport: Cell::new(MENU_VIEWPORT),
            hovered: None,
        }
    }

    fn scroll(&self) -> Scroll {
        let campaign = self.campaign.borrow();
        let chosen = campaign.chosen();
        let (count, selected) = match self.listing {
            Listing::Packs => (campaign.packs().len(), chosen.pack),
            Listing::Levels => (campaign.packs()[chosen.pack].levels.len(), chosen.level),
        };
        let shape = GalleryShape::new(self.viewport.get(), count);
        Scroll::new(shape, count, selected, self.top_row.get())
    }

    /// Lets `change` move the choice, or what is in sight.
    fn steer(&mut self, change: impl FnOnce(&mut Scroll)) {
        let mut scroll = self.scroll();
        change(&mut scroll);
        self.top_row.set(scroll.top_row);
        self.select(scroll.selected);
    }

    fn select(&mut self, index: usize) {
        let id = self.level_of_card(&self.campaign.borrow(), index);
        self.campaign.borrow_mut().choose(id);
    }

    /// The level that a card shows.
    fn level_of_card(&self, campaign: &Campaign, index: usize) -> LevelId {
        match self.listing {
            Listing::Packs => campaign.overview().packs[index].next,
            Listing::Levels => LevelId {
                level: index,
                ..campaign.chosen()
            },
        }
    }

    fn open(&mut self, index: usize, session: &mut Session) -> Transition {
        self.select(index);
        let campaign = self.campaign.clone();
        Transition::Push(match self.listing {
            Listing::Packs => Box::new(Self::new(campaign, Listing::Levels)),
            Listing::Levels => open_chosen(campaign, session),
        })
    }

    /// Derives all that is shown from the campaign. Only the cards in sight are looked at.
    fn view(&self, session: &Session) -> GalleryView {
        let campaign = self.campaign.borrow();
        let scroll = self.scroll();
        let mut view = match self.listing {
            Listing::Packs => page_of_packs(&campaign),
            Listing::Levels => page_of_levels(&campaign),
        };
        for index in scroll.in_sight() {
            view.cards.push(match self.listing {
                Listing::Packs => pack_card(&campaign, index),
                Listing::Levels => level_card(&campaign, self.level_of_card(&campaign, index)),
            });
        }
        view.first = scroll.in_sight().start;
        view.selected = scroll.selected;
        view.keys = session.keymap.labels(Scope::Menu, &self.offers(&campaign));
        view.hovered = self.hovered;
        view
    }

    fn offers(&self, campaign: &Campaign) -> [Offer; 4] {
        let level = campaign.level(campaign.chosen());
        let is_first_page = self.listing == Listing::Packs || campaign.packs().len() == 1;
        let confirm = if self.listing == Listing::Packs {
            "open"
        } else if level.is_refused() {
            "see why"
        } else if campaign.progress().is_under_way(level) {
            "go on"
        } else {
            "play"
        };
        [
            (Action::FullScreen, "full screen"),
            (Action::Select(Direction::Up), "choose"),
            (Action::Leave, if is_first_page { "quit" } else { "back" }),
            (Action::Confirm, confirm),
        ]
    }
}

/// The page of all the packs, with no cards on it yet.
fn page_of_packs(campaign: &Campaign) -> GalleryView {
    let count = campaign.packs().len();
    let tally = campaign.overview().total;
    GalleryView {
        title: format!("{count} packs"),
        subtitle: wins(&tally),
        theme: campaign.packs()[campaign.chosen().pack].theme,
        tally,
        count,
        ..GalleryView::default()
    }
}

/// The page of the chosen pack's levels, with no cards on it yet.
fn page_of_levels(campaign: &Campaign) -> GalleryView {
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
        tally,
        count: pack.levels.len(),
        ..GalleryView::default()
    }
}

impl Screen for GalleryScreen {
    fn name(&self) -> &'static str {
        match self.listing {
            Listing::Packs => "packs",
            Listing::Levels => "menu",
        }
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Leave) => return Transition::Pop,
            Signal::Pressed(Action::Confirm) => return self.open(self.scroll().selected, session),
            Signal::Clicked(Some(Target::Card(index))) => return self.open(index, session),
            Signal::Clicked(Some(Target::ScrollBar(row))) => {
                self.steer(|scroll| scroll.show_from(row))
            }
            Signal::Pressed(action) => self.steer(|scroll| scroll.perform(action)),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        let mut shown = Vec::new();
        for index in self.scroll().in_sight() {
            shown.push(self.level_of_card(&self.campaign.borrow(), index));
        }
        self.campaign.borrow_mut().want(shown, session);
        Transition::Stay
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for GalleryScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, _: Option<Panel>, session: &Session) {
        self.viewport.set(Viewport {
            size,
            ..canvas.viewport()
        });
        self.top_row.set(self.scroll().top_row);
        let view = self.view(session);
        canvas.draw(size, |canvas| ui::gallery_screen(canvas, &view));
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        _: Option<Panel>,
        session: &Session,
    ) -> Option<Target> {
        ui::gallery_target(canvas, &self.view(session), point)
    }

    fn page(&self, session: &Session) -> Option<ShownPage> {
        Some(ShownPage::Gallery(self.view(session)))
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.hovered = target.and_then(Target::button);
        if let Some(Target::Card(index)) = target {
            self.select(index);
        }
    }
}
