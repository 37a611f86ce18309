//! The panel that asks for a level's title, when it is first saved.

use super::{
    name_field::NameField,
    prompt::{Decision, Letterbox},
};
use crate::{
    app::{
        input::{Action, Scope},
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::Panel,
};

pub(super) struct NamingScreen {
    field: NameField,
    letterbox: Letterbox,
}

impl NamingScreen {
    pub fn new(suggestion: String, letterbox: Letterbox) -> Self {
        Self {
            field: NameField::new(suggestion),
            letterbox,
        }
    }

    fn decide(&self, decision: Decision) -> Transition {
        self.letterbox.set(Some(decision));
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
