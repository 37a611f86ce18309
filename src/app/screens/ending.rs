//! The screen after the last level, which leads on to the endless run.

use super::{
    campaign::SharedCampaign,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        play::Scene,
        session::Session,
    },
    draw::{Canvas, EndingView, Panel, Point, Size, Target, ui},
};

const OFFERS: [Offer; 2] = [(Action::Leave, "menu"), (Action::Confirm, "endless run")];

/// A function that makes the screen on which the campaign goes on.
type OpenNext = fn(SharedCampaign, &Session) -> Box<dyn Screen>;

pub struct EndingScreen {
    campaign: SharedCampaign,
    open_next: OpenNext,
    view: EndingView,
}

impl EndingScreen {
    pub(super) fn new(shared: SharedCampaign, open_next: OpenNext, session: &Session) -> Self {
        let campaign = shared.borrow();
        let levels = campaign.levels();
        let view = EndingView {
            medals: levels.map(|level| campaign.progress.medal(level)).collect(),
            keys: session.keymap.labels(Scope::Menu, &OFFERS),
            ..EndingView::default()
        };
        Self {
            campaign: shared.clone(),
            open_next,
            view,
        }
    }
}

impl Screen for EndingScreen {
    fn name(&self) -> &'static str {
        "ending"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Confirm) => {
                Transition::Replace((self.open_next)(self.campaign.clone(), session))
            }
            Signal::Pressed(Action::Leave) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn tick(&mut self, _: &mut Session) -> Transition {
        self.view.clock.0 += 1;
        Transition::Stay
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}

impl Scene for EndingScreen {
    fn draw(&self, canvas: &mut Canvas, size: Size, _: Option<Panel>, _: &Session) {
        canvas.draw(size, |canvas| ui::ending_screen(canvas, &self.view));
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        _: Option<Panel>,
        _: &Session,
    ) -> Option<Target> {
        ui::ending_target(canvas, &self.view, point)
    }

    fn hover(&mut self, target: Option<Target>, _: &Session) {
        self.view.hovered = target.and_then(Target::button);
    }

    fn refresh(&mut self, session: &Session) {
        self.view.keys = session.keymap.labels(Scope::Menu, &OFFERS);
    }
}
