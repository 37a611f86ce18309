//! The panel that asks for a level's title, when it is first saved.

use super::prompt::{Decision, Letterbox};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::{Panel, TextField, legible},
};

/// A card in the menu has room for about this many characters.
const LONGEST_TITLE: usize = 32;
const OFFERS: [Offer; 2] = [(Action::Confirm, "save"), (Action::Leave, "cancel")];

pub(super) struct NamingScreen {
    /// The title that applies while nothing is typed.
    suggestion: String,
    typed: String,
    letterbox: Letterbox,
}

impl NamingScreen {
    pub fn new(suggestion: String, letterbox: Letterbox) -> Self {
        Self {
            suggestion,
            typed: String::new(),
            letterbox,
        }
    }

    /// Adds a character. Hosts report letters in lower case, so the first is made a capital.
    fn add(&mut self, character: char) {
        if self.typed.is_empty() && character != ' ' {
            self.typed.extend(character.to_uppercase());
        } else if (1..LONGEST_TITLE).contains(&self.typed.chars().count()) {
            self.typed.push(character);
        }
    }

    fn title(&self) -> String {
        match self.typed.trim() {
            "" => self.suggestion.clone(),
            typed => typed.into(),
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
            Signal::Typed(character) => self.add(character),
            Signal::Pressed(Action::Undo) => _ = self.typed.pop(),
            Signal::Pressed(Action::Confirm) => return self.decide(Decision::Name(self.title())),
            Signal::Pressed(Action::Leave) => return self.decide(Decision::Cancel),
            Signal::Released(_) | Signal::FocusLost => return Transition::PassDown,
            _ => {}
        }
        Transition::Stay
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let is_suggestion = self.typed.is_empty();
        let text = if is_suggestion {
            &self.suggestion
        } else {
            &self.typed
        };
        Some(Panel {
            title: "Name your level".into(),
            lines: vec!["Keep this name, or type another.".into()],
            field: Some(TextField {
                text: legible(text),
                is_selected: is_suggestion,
            }),
            keys: session.keymap.labels(Scope::Typing, &OFFERS),
            ..Panel::default()
        })
    }
}
