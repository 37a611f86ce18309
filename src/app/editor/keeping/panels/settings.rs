//! The panel for what a level has besides its map: its theme and its exit rule.

use super::prompt::{Decision, DecisionSlot};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::{Panel, Theme},
    map::ExitRule,
};

const OFFERS: [Offer; 3] = [
    (Action::NextTheme, "theme"),
    (Action::OtherExitRule, "exit rule"),
    (Action::Leave, "back"),
];
const ON_FILES: &str = "A shared code keeps both, but a .ber file holds only the map.";

pub struct SettingsScreen {
    pub theme: Theme,
    pub exit: ExitRule,
    pub is_file: bool,
    pub decision_slot: DecisionSlot,
}

impl Screen for SettingsScreen {
    fn name(&self) -> &'static str {
        "settings"
    }

    fn scope(&self) -> Scope {
        Scope::Prompt
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::NextTheme) => self.theme = self.theme.next(),
            Signal::Pressed(Action::OtherExitRule) => self.exit = self.exit.other(),
            Signal::Pressed(Action::Leave | Action::Confirm) | Signal::Clicked(None) => {
                return Transition::Pop;
            }
            _ => return Transition::Stay,
        }
        let decision = Decision::Settings(self.theme, self.exit);
        self.decision_slot.set(Some(decision));
        Transition::Stay
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let on_exit = match self.exit {
            ExitRule::Solid => "The locked exit is solid.",
            ExitRule::Walkable => "The locked exit is walkable.",
        };
        let on_theme = format!("The theme is {}.", self.theme.name());
        let mut lines = vec![on_theme, on_exit.into()];
        if self.is_file {
            lines.push(ON_FILES.into());
        }
        Some(Panel {
            title: "This level".into(),
            lines,
            keys: session.keymap.labels(Scope::Prompt, &OFFERS),
            ..Panel::default()
        })
    }
}
