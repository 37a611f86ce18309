//! The panel over a paused game. The game stands still because it is no longer on top.

use super::{
    help::HelpScreen,
    screen::{Screen, Signal, Transition},
};
use crate::{
    app::{
        input::{Action, Offer, Scope},
        session::Session,
        settings::Settings,
    },
    draw::Panel,
};

pub struct PauseScreen {
    pub offers_editing: bool,
}

/// What a player who has no keyboard can reach only from here.
fn offers_without_keys(settings: Settings) -> [Offer; 4] {
    let sound = if settings.mute {
        "sound: off"
    } else {
        "sound: on"
    };
    let assist = if settings.assist {
        "assist: on"
    } else {
        "assist: off"
    };
    [
        (Action::Help, "how to play"),
        (Action::Mute, sound),
        (Action::Assist, assist),
        (Action::FullScreen, "full screen"),
    ]
}

impl Screen for PauseScreen {
    fn name(&self) -> &'static str {
        "pause"
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Pause | Action::Confirm) | Signal::Clicked(None) => {
                Transition::Pop
            }
            Signal::Pressed(Action::Help) => {
                Transition::Replace(Box::new(HelpScreen { scope: Scope::Game }))
            }
            _ => Transition::PassDown,
        }
    }

    fn handle_covered(&mut self, _: Signal, _: &mut Session) -> Transition {
        Transition::PassDown
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let is_touch = session.keymap.is_touch;
        let mut offers = vec![(Action::Pause, "go on")];
        if is_touch {
            offers.extend(offers_without_keys(session.settings));
        } else {
            offers.push((Action::Help, "keys"));
        }
        if self.offers_editing {
            offers.push((Action::Edit, "edit"));
        }
        offers.push((Action::Leave, "leave"));
        Some(Panel {
            title: "Paused".into(),
            keeps_clear: !is_touch,
            keys: session.keymap.labels(Scope::Game, &offers),
            ..Panel::default()
        })
    }
}
