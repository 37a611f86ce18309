//! The page over a watched map's game, after a save that has faults.

use super::watching::view_of;
use crate::{
    app::{
        input::{Action, Offer, Scope},
        messages::Reply,
        play::Scene,
        screens::{
            faults::FaultsPage,
            screen::{Screen, Signal, Transition},
        },
        session::Session,
    },
    draw::Theme,
    edit::FaultyDrawing,
};

const OFFERS: [Offer; 2] = [
    (Action::Confirm, "play the last good map"),
    (Action::Leave, "quit"),
];

pub struct FaultySaveScreen {
    page: FaultsPage,
}

impl FaultySaveScreen {
    pub fn new(name: &str, theme: Theme, drawing: &FaultyDrawing, session: &Session) -> Self {
        let page = FaultsPage::new(view_of(name, theme, drawing), &OFFERS, session);
        Self { page }
    }
}

impl Screen for FaultySaveScreen {
    fn name(&self) -> &'static str {
        "faults"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Confirm) => Transition::Pop,
            // The game must hear of a key that was held when the save came, or it would walk on.
            Signal::Pressed(Action::Leave) | Signal::Released(_) => Transition::PassDown,
            Signal::Pressed(action) => {
                self.page.press(action);
                Transition::Stay
            }
            _ => Transition::Stay,
        }
    }

    fn receive(&mut self, reply: &Reply, _: &mut Session) -> Transition {
        match reply {
            // If the new save has faults too, the game's screen puts up a new page.
            Reply::MapChanged(_) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(&self.page)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.page)
    }
}
