//! The panel that lists what is wrong with a watched map that has just been saved.

use super::{
    pause::handle_as_pause,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Scope},
        messages::Reply,
        session::Session,
    },
    draw::{Panel, Tone},
    map::{Fault, Refusal},
};

const FAULTS_SHOWN: usize = 4;

pub struct FaultsScreen {
    lines: Vec<String>,
}

impl FaultsScreen {
    pub fn new(refusal: &Refusal) -> Self {
        let mut lines = Vec::new();
        for fault in refusal.faults().iter().take(FAULTS_SHOWN) {
            lines.push(with_place(fault));
        }
        if refusal.faults().len() > FAULTS_SHOWN {
            lines.push("There are more: so_long check lists them.".into());
        }
        Self { lines }
    }
}

/// A fault in words, after its line and column if it has a place.
pub(super) fn with_place(fault: &Fault) -> String {
    match fault.place() {
        Some(place) => format!("Line {}, column {}: {fault}", place.line, place.column),
        None => fault.to_string(),
    }
}

impl Screen for FaultsScreen {
    fn name(&self) -> &'static str {
        "faults"
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        handle_as_pause(signal)
    }

    fn receive(&mut self, reply: &Reply, _: &mut Session) -> Transition {
        match reply {
            // If the new save has faults too, the game's screen puts up a new panel.
            Reply::MapChanged(_) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let offers = [(Action::Confirm, "play the last good map")];
        Some(Panel {
            tone: Tone::Bad,
            title: "The save has faults".into(),
            lines: self.lines.clone(),
            keys: session.keymap.labels(Scope::Game, &offers),
            ..Panel::default()
        })
    }
}
