//! Opening the level whose code or link is on the clipboard.

use crate::{
    app::{
        input::{Action, Scope},
        messages::{Reply, Request},
        screens::{
            campaign::SharedCampaign,
            screen::{Screen, Signal, Transition},
            shared_level::open_shared_level,
        },
        session::Session,
        wording::sentence,
    },
    draw::Panel,
    share::{ShareError, Shared},
};

const NO_CODE: &str = "Copy the code or the link that your friend sent, and paste again.";

/// Lies over the menu until the clipboard has been read, and after that only to say what is wrong.
struct PastingScreen {
    campaign: SharedCampaign,
    failure: Option<ShareError>,
}

/// Asks the host for the clipboard's text, and waits for it.
pub(super) fn paste_level(campaign: SharedCampaign, session: &mut Session) -> Box<dyn Screen> {
    session.request(Request::Paste);
    Box::new(PastingScreen {
        campaign,
        failure: None,
    })
}

impl Screen for PastingScreen {
    fn name(&self) -> &'static str {
        "pasting"
    }

    fn scope(&self) -> Scope {
        Scope::Menu
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::PASTE) => session.request(Request::Paste),
            Signal::Pressed(Action::Leave | Action::Confirm) => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        let Reply::Pasted(text) = reply else {
            return Transition::Stay;
        };
        match Shared::from_text(text) {
            Ok(level) => {
                Transition::Replace(open_shared_level(level, self.campaign.clone(), session))
            }
            Err(why) => {
                self.failure = Some(why);
                Transition::Stay
            }
        }
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let (title, line) = match self.failure.as_ref()? {
            ShareError::NoCode => ("No code on the clipboard", NO_CODE.into()),
            why => ("Cannot open this code", sentence(&why.to_string())),
        };
        let offers = [(Action::PASTE, "paste again"), (Action::Leave, "back")];
        Some(Panel {
            title: title.into(),
            lines: vec![line],
            keys: session.keymap.labels(Scope::Menu, &offers),
            ..Panel::default()
        })
    }
}
