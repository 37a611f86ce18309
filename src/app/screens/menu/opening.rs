//! Opening the chosen level, and the screen that waits while its map is being read.

use super::bad_map::BadMapScreen;
use crate::{
    app::{
        input::{Action, Scope},
        messages::Reply,
        play::Scene,
        screens::{
            campaign::SharedCampaign,
            pack_level::open_pack_level,
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    draw::{ButtonId, Canvas, GalleryView, Panel, Point, Size, Target, ui},
};

/// The screen for the chosen level: its game, its faults, or a wait for one of those.
pub(super) fn open_chosen(campaign: SharedCampaign, session: &mut Session) -> Box<dyn Screen> {
    // The choice is made final, so that it stays put while other levels arrive.
    let chosen = campaign.borrow().chosen();
    campaign.borrow_mut().choose(chosen);
    campaign.borrow_mut().want(Vec::new(), session);
    match ready_screen(&campaign, session) {
        Some(screen) => screen,
        None => Box::new(OpeningScreen {
            campaign,
            hovered: None,
        }),
    }
}

/// The chosen level's game or faults, if its map has been read.
fn ready_screen(shared: &SharedCampaign, session: &mut Session) -> Option<Box<dyn Screen>> {
    let campaign = shared.borrow();
    let level = campaign.level(campaign.chosen());
    if level.is_refused() {
        return Some(Box::new(BadMapScreen::new(
            shared.clone(),
            open_chosen,
            session,
        )));
    }
    let map = level.map()?.clone();
    drop(campaign);
    Some(open_pack_level(shared.clone(), map, open_chosen, session))
}

struct OpeningScreen {
    campaign: SharedCampaign,
    hovered: Option<ButtonId>,
}

impl OpeningScreen {
    /// A page with a heading and no cards.
    fn view(&self, session: &Session) -> GalleryView {
        let campaign = self.campaign.borrow();
        let id = campaign.chosen();
        GalleryView {
            title: campaign.title(id),
            subtitle: "Reading the map…".into(),
            theme: campaign.level(id).theme,
            art: campaign.packs()[id.pack].art,
            keys: session
                .keymap
                .labels(Scope::Menu, &[(Action::Leave, "leave")]),
            hovered: self.hovered,
            ..GalleryView::default()
        }
    }
}

impl Screen for OpeningScreen {
    fn name(&self) -> &'static str {
        "opening"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Leave) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn receive(&mut self, _: &Reply, session: &mut Session) -> Transition {
        match ready_screen(&self.campaign, session) {
            Some(screen) => Transition::Replace(screen),
            None => Transition::Stay,
        }
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for OpeningScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, _: Option<Panel>, session: &Session) {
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

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.hovered = target.and_then(Target::button);
    }
}
