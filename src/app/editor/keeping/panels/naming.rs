//! The panel that asks for a level's title, when it is first saved.

use super::{
    name_field::NameField,
    prompt::{Decision, DecisionSlot},
};
use crate::{
    app::{
        input::{Action, Scope},
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::Panel,
};

pub struct NamingScreen {
    field: NameField,
    decision_slot: DecisionSlot,
}

impl NamingScreen {
    pub fn new(suggestion: String, decision_slot: DecisionSlot) -> Self {
        Self {
            field: NameField::new(suggestion),
            decision_slot,
        }
    }

    fn decide(&self, decision: Decision) -> Transition {
        self.decision_slot.set(Some(decision));
        Transition::Pop
    }
}

impl Screen for NamingScreen {
    fn name(&self) -> &'static str {
        "naming"
    }

    fn scope(&self) -> Scope {
        Scope::Typing
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Confirm) => {
                return self.decide(Decision::Name(self.field.title()));
            }
            Signal::Pressed(Action::Leave) => return self.decide(Decision::Cancel),
            Signal::Released(_) | Signal::FocusLost => return Transition::PassDown,
            _ => self.field.handle(signal),
        }
        Transition::Stay
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        Some(self.field.panel("Name your level", session))
    }
}
