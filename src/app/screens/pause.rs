//! The panel over a paused game. The game stands still because it is no longer on top.

use super::{
    help::HelpScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Scope},
        session::Session,
    },
    draw::Panel,
};

pub struct PauseScreen {
    pub offers_editing: bool,
}

/// How a panel that holds up a game answers a signal.
pub(super) fn handle_as_pause(signal: Signal) -> Transition {
    match signal {
        Signal::Pressed(Action::Pause | Action::Confirm) | Signal::Clicked(None) => Transition::Pop,
        Signal::Pressed(Action::Help) => {
            Transition::Replace(Box::new(HelpScreen { scope: Scope::Game }))
        }
        _ => Transition::PassDown,
    }
}

impl Screen for PauseScreen {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        handle_as_pause(signal)
    }

    fn handle_covered(&mut self, _: Signal, _: &mut Session) -> Transition {
        Transition::PassDown
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let mut offers = vec![(Action::Pause, "go on"), (Action::Help, "keys")];
        if self.offers_editing {
            offers.push((Action::Edit, "edit"));
        }
        offers.push((Action::Leave, "leave"));
        Some(Panel {
            title: "Paused".into(),
            keeps_clear: true,
            keys: session.keymap.labels(Scope::Game, &offers),
            ..Panel::default()
        })
    }
}
