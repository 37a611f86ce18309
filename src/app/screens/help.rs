//! The list of keys, over a game or a replay.

use super::screen::{Screen, Signal, Transition};
use crate::{
    app::{
        input::{Action, Scope, button_action},
        session::Session,
    },
    draw::{Panel, Target},
};

pub struct HelpScreen {
    /// The scope of the screen below, whose keys are listed.
    pub scope: Scope,
}

impl Screen for HelpScreen {
    fn name(&self) -> &'static str {
        "help"
    }

    fn scope(&self) -> Scope {
        self.scope
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Help | Action::Leave | Action::Pause | Action::Confirm) => {
                Transition::Pop
            }
            // A click is followed by its button's action. The Help action closes this screen, so
            // closing it now would open it again.
            Signal::Clicked(Some(Target::Button(button)))
                if button_action(button) == Some(Action::Help) =>
            {
                Transition::Stay
            }
            Signal::Clicked(Some(Target::Button(_)) | None) => Transition::Pop,
            _ => Transition::PassDown,
        }
    }

    fn handle_covered(&mut self, _: Signal, _: &mut Session) -> Transition {
        Transition::PassDown
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let (title, way_back) = match self.scope {
            Scope::Replay => ("Watching a replay", "back to the replay"),
            Scope::Editor => ("The editor", "back to the editor"),
            _ if session.keymap.is_touch => ("How to play", "back to the game"),
            _ => ("Take every coin, then the exit", "back to the game"),
        };
        Some(Panel {
            title: title.into(),
            table: session.keymap.help(self.scope),
            keys: session
                .keymap
                .labels(self.scope, &[(Action::Help, way_back)]),
            ..Panel::default()
        })
    }
}
