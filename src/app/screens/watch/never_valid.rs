//! The first screen of a watched map that has never yet been fit to play.

use super::watching::{check_map_now_and_then, view_of};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        messages::Reply,
        play::Scene,
        screens::{
            faults::FaultsPage,
            screen::{Screen, Signal, Transition},
            single::{SingleOptions, SingleScreen},
        },
        session::Session,
    },
    edit::FaultyDrawing,
};

const OFFERS: [Offer; 1] = [(Action::Leave, "quit")];

pub struct NeverValidScreen {
    page: FaultsPage,
    options: SingleOptions,
    ticks: u64,
}

impl NeverValidScreen {
    pub fn new(drawing: &FaultyDrawing, options: SingleOptions, session: &Session) -> Self {
        Self {
            page: FaultsPage::new(
                view_of(&options.name, options.theme, drawing),
                &OFFERS,
                session,
            ),
            options,
            ticks: 0,
        }
    }
}

impl Screen for NeverValidScreen {
    fn name(&self) -> &'static str {
        "unfinished"
    }

    fn window_title(&self) -> String {
        self.options.window_title()
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Leave) => return Transition::Pop,
            Signal::Pressed(action) => self.page.press(action),
            _ => {}
        }
        Transition::Stay
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.ticks += 1;
        check_map_now_and_then(self.ticks, session);
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        match reply {
            Reply::MapChanged(Ok(map)) => {
                let game = SingleScreen::new(map.clone(), self.options.clone(), session);
                return Transition::Replace(Box::new(game));
            }
            Reply::MapChanged(Err(drawing)) => {
                let view = view_of(&self.options.name, self.options.theme, drawing);
                self.page = FaultsPage::new(view, &OFFERS, session);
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
