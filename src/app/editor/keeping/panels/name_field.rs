//! The line in which a level's title is typed.

use crate::{
    app::{
        input::{Action, Offer, Scope},
        screens::Signal,
        session::Session,
    },
    draw::{Panel, TextField, legible},
};

/// A card in the menu has room for about this many characters.
const LONGEST_TITLE: usize = 32;
const OFFERS: [Offer; 2] = [(Action::Confirm, "save"), (Action::Leave, "cancel")];
const OTHER_NAME: Offer = (Action::Decline, "another name");
/// Names are made of these for someone who has no keyboard. The lengths share no factor, so every
/// pair comes up.
const FIRST_WORDS: [&str; 9] = [
    "Hidden", "Crooked", "Golden", "Quiet", "Tangled", "Lucky", "Narrow", "Sly", "Lost",
];
const LAST_WORDS: [&str; 8] = [
    "Path", "Den", "Corner", "Trail", "Hoard", "Detour", "Burrow", "Crossing",
];

pub(super) struct NameField {
    /// The title that applies unless another is typed.
    suggestion: String,
    /// Until there is something here, the suggestion is shown as selected.
    typed: Option<String>,
    names_offered: usize,
}

impl NameField {
    pub fn new(suggestion: String) -> Self {
        Self {
            suggestion,
            typed: None,
            names_offered: 0,
        }
    }

    /// Takes a signal, if it is one that edits text.
    pub fn handle(&mut self, signal: Signal) {
        match signal {
            Signal::Typed(character) => {
                let typed = self.typed.get_or_insert_default();
                if typed.chars().count() < LONGEST_TITLE {
                    typed.push(character);
                }
            }
            Signal::Pressed(Action::Undo) => {
                let mut text = self.text().to_owned();
                text.pop();
                self.typed = Some(text);
            }
            Signal::Pressed(Action::SelectLast) => self.typed = Some(self.text().into()),
            Signal::Pressed(Action::Decline) => self.offer_another_name(),
            _ => {}
        }
    }

    fn offer_another_name(&mut self) {
        let first = FIRST_WORDS[self.names_offered % FIRST_WORDS.len()];
        let last = LAST_WORDS[self.names_offered % LAST_WORDS.len()];
        self.suggestion = format!("{first} {last}");
        self.typed = None;
        self.names_offered += 1;
    }

    /// What has been typed, or the suggestion if nothing has.
    fn text(&self) -> &str {
        self.typed.as_ref().unwrap_or(&self.suggestion)
    }

    pub fn title(&self) -> String {
        match self.typed.as_deref().map(str::trim) {
            None | Some("") => self.suggestion.clone(),
            Some(typed) => typed.into(),
        }
    }

    pub fn panel(&self, title: &str, session: &Session) -> Panel {
        let text = self.text();
        let mut shown = legible(text);
        // The caret has to move on after a space too.
        if text.ends_with(' ') {
            shown.push(' ');
        }
        let mut offers = OFFERS.to_vec();
        let mut line = "Keep this name, or type another.";
        if session.keymap.is_touch {
            offers.insert(1, OTHER_NAME);
            line = "Keep this name, or try another.";
        }
        Panel {
            title: title.into(),
            lines: vec![line.into()],
            field: Some(TextField {
                text: shown,
                is_selected: self.typed.is_none(),
            }),
            keys: session.keymap.labels(Scope::Typing, &offers),
            ..Panel::default()
        }
    }
}
