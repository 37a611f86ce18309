//! A page of cards, and the moving about it. Its listing knows what they stand for.

use std::cell::Cell;

use super::{listing::Listing, pasting::paste_level, scroll::Scroll};
use crate::{
    app::{
        editor::{Editing, OptionsScreen},
        input::{Action, Scope},
        messages::Reply,
        play::Scene,
        screens::{
            campaign::SharedCampaign,
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    draw::{
        ButtonId, Canvas, GalleryShape, GalleryView, MENU_VIEWPORT, Panel, Point, ShownPage, Size,
        Target, Viewport, ui,
    },
    map::Direction,
};

pub(super) struct GalleryScreen {
    campaign: SharedCampaign,
    listing: Box<dyn Listing>,
    /// The row that was at the top in the last frame.
    top_row: Cell<usize>,
    /// What the last frame was laid out for, which decides where the arrows lead.
    viewport: Cell<Viewport>,
    hovered: Option<ButtonId>,
}

impl GalleryScreen {
    pub fn open(campaign: SharedCampaign, listing: impl Listing + 'static) -> Box<dyn Screen> {
        Box::new(Self {
            campaign,
            listing: Box::new(listing),
            top_row: Cell::new(0),
            viewport: Cell::new(MENU_VIEWPORT),
            hovered: None,
        })
    }

    fn scroll(&self) -> Scroll {
        let count = self.listing.count();
        let shape = GalleryShape::new(self.viewport.get(), count);
        Scroll::new(shape, count, self.listing.selected(), self.top_row.get())
    }

    /// Lets `change` move the choice, or what is in sight.
    fn steer(&mut self, change: impl FnOnce(&mut Scroll)) {
        let mut scroll = self.scroll();
        change(&mut scroll);
        self.top_row.set(scroll.top_row);
        self.listing.select(scroll.selected);
    }

    fn open_card(&mut self, index: usize, session: &mut Session) -> Transition {
        self.listing.select(index);
        self.listing.open(session)
    }

    /// Opens the chosen card's options at `action`, if it has any.
    fn open_options(&self, action: Action, session: &mut Session) -> Transition {
        match self.listing.own_level(self.listing.selected()) {
            Some(level) => OptionsScreen::open(level, action, session),
            None => Transition::Stay,
        }
    }

    /// Derives all that is shown from the listing. Only the cards in sight are looked at.
    fn view(&self, session: &Session) -> GalleryView {
        let scroll = self.scroll();
        let mut view = self.listing.page();
        for index in scroll.in_sight() {
            view.cards.push(self.listing.card(index));
            if self.listing.own_level(index).is_some() {
                view.cards_with_options.push(index);
            }
        }
        view.count = self.listing.count();
        view.first = scroll.in_sight().start;
        view.selected = scroll.selected;
        view.hovered = self.hovered;

        let mut offers = vec![
            (Action::FullScreen, "full screen"),
            (Action::NewLevel, "new level"),
            (Action::Select(Direction::Up), "choose"),
        ];
        if view.cards_with_options.contains(&view.selected) {
            offers.push((Action::Options, "options"));
        }
        if let Some(job) = self.listing.edit_job() {
            let offer = (Action::Edit, job);
            // A key on a card is too small for a thumb.
            if session.keymap.is_touch {
                offers.push(offer);
            } else {
                view.card_key = session.keymap.labels(Scope::Menu, &[offer]).pop();
            }
        }
        offers.extend(self.listing.offers());
        view.keys = session.keymap.labels(Scope::Menu, &offers);
        view
    }
}

impl Screen for GalleryScreen {
    fn name(&self) -> &'static str {
        self.listing.name()
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Leave) => return Transition::Pop,
            Signal::Pressed(Action::Confirm) => {
                return self.open_card(self.listing.selected(), session);
            }
            Signal::Pressed(Action::Edit) => return Transition::edit(self.listing.editing()),
            Signal::Pressed(Action::NewLevel) => {
                return Transition::edit(Some(Editing::new_level()));
            }
            Signal::Pressed(Action::PASTE) => {
                return Transition::Push(paste_level(self.campaign.clone(), session));
            }
            Signal::Clicked(Some(Target::Card(index))) => return self.open_card(index, session),
            Signal::Pressed(
                action @ (Action::Options | Action::Rename | Action::Export | Action::Delete),
            ) => return self.open_options(action, session),
            Signal::Clicked(Some(Target::CardOptions(index))) => {
                self.listing.select(index);
                return self.open_options(Action::Options, session);
            }
            Signal::Clicked(Some(Target::ScrollBar(row))) => {
                self.steer(|scroll| scroll.show_from(row))
            }
            Signal::Pressed(action) => self.steer(|scroll| scroll.perform(action)),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.listing.catch_up();
        let mut shown = Vec::new();
        for index in self.scroll().in_sight() {
            shown.extend(self.listing.level_of_card(index));
        }
        self.campaign.borrow_mut().want(shown, session);
        Transition::Stay
    }

    /// The cards stay in sight under a level's options, so they follow what is done there.
    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        match reply {
            Reply::OwnLevelChanged(_) => self.tick(session),
            _ => Transition::Stay,
        }
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for GalleryScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, panel: Option<Panel>, session: &Session) {
        self.viewport.set(Viewport {
            size,
            ..canvas.viewport()
        });
        self.top_row.set(self.scroll().top_row);
        let view = self.view(session);
        canvas.draw(size, |canvas| {
            ui::gallery_screen(canvas, &view);
            if let Some(panel) = &panel {
                ui::modal_panel(canvas, panel, self.hovered);
            }
        });
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        panel: Option<Panel>,
        session: &Session,
    ) -> Option<Target> {
        match panel {
            Some(panel) => ui::modal_target(canvas, &panel, point),
            None => ui::gallery_target(canvas, &self.view(session), point),
        }
    }

    fn page(&self, session: &Session) -> Option<ShownPage> {
        Some(ShownPage::Gallery(self.view(session)))
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.hovered = target.and_then(Target::button);
        if let Some(Target::Card(index) | Target::CardOptions(index)) = target {
            self.listing.select(index);
        }
    }
}
