//! The editor's list of keys. It is too long for a small window, so it has pages.

use crate::{
    app::{
        input::{Action, Offer, Scope, button_action},
        screens::{HelpScreen, Screen, Signal, Transition},
        session::Session,
    },
    draw::{Panel, Target},
    map::Direction,
};

/// The lowest window has room for this many rows at full size.
const ROWS_ON_A_PAGE: usize = 10;
const MORE: Action = Action::UseTool;
const OFFERS: [Offer; 2] = [(MORE, "more"), (Action::Help, "back")];

#[derive(Default)]
pub(super) struct KeysScreen {
    page: usize,
}

fn plain_help() -> HelpScreen {
    HelpScreen {
        scope: Scope::Editor,
    }
}

fn page_count(session: &Session) -> usize {
    let rows = session.keymap.help(Scope::Editor);
    rows.len().div_ceil(ROWS_ON_A_PAGE)
}

impl Screen for KeysScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        let pages = page_count(session);
        match signal {
            Signal::Pressed(MORE | Action::Select(Direction::Right | Direction::Down)) => {
                self.page = (self.page + 1) % pages;
            }
            Signal::Pressed(Action::Select(_)) => self.page = (self.page + pages - 1) % pages,
            // The click is followed by its action, which turns the page.
            Signal::Clicked(Some(Target::Button(button)))
                if button_action(button) == Some(MORE) => {}
            _ => return plain_help().handle(signal, session),
        }
        Transition::Stay
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        // The few gestures need no pages.
        if session.keymap.is_touch {
            return plain_help().panel(session);
        }
        let rows = session.keymap.help(Scope::Editor).into_iter();
        let from_this_page = rows.skip(self.page * ROWS_ON_A_PAGE);
        Some(Panel {
            title: format!("Keys, page {} of {}", self.page + 1, page_count(session)),
            table: from_this_page.take(ROWS_ON_A_PAGE).collect(),
            keys: session.keymap.labels(Scope::Editor, &OFFERS),
            ..Panel::default()
        })
    }
}
