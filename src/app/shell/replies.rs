//! What the app does with the host's replies, whichever screen is on top.

use super::app::App;
use crate::app::{
    messages::{Reply, Request},
    play::announce,
    session::HostKind,
    wording::COPIED,
};

impl App {
    /// Takes the host's reply to a request.
    pub fn receive(&mut self, reply: Reply) {
        match &reply {
            Reply::Note(text) => self.session.request(Request::Warn(text.clone())),
            // The win is announced here, as the screen on which it happened may be gone by now.
            Reply::BestSaved { win, best_before } => {
                if let Err(why) = best_before {
                    self.warn_of_saving("your best", why);
                }
                announce::win(win.moves, &mut self.session);
            }
            Reply::DaySaved(date, saved_days) => {
                self.session.puzzles.daily.merge(saved_days);
                if let Some(line) = self.session.puzzles.daily.line_to_share(*date) {
                    self.session.print(line);
                }
            }
            Reply::Copied(Ok(())) => self.say(COPIED),
            Reply::Copied(Err(why)) => {
                self.session
                    .request(Request::Warn(format!("cannot copy: {why}")));
                self.point_to_terminal("Cannot copy. The line is in the terminal too.");
            }
            Reply::NotSaved { what, why } => self.warn_of_saving(what, why),
            // The rest are for the campaign and the screens.
            _ => {}
        }
        if let Some(campaign) = &self.campaign {
            campaign.borrow_mut().receive(&reply);
        }
        self.screens.receive(&reply, &mut self.session);
    }

    fn warn_of_saving(&mut self, what: &'static str, why: &str) {
        // A browser's storage fails as a whole, so one warning there is enough for everything.
        let was_warned = match self.session.host {
            HostKind::Desktop => self.unsaved.contains(&what),
            HostKind::Browser => !self.unsaved.is_empty(),
        };
        if was_warned {
            return;
        }
        self.unsaved.push(what);
        self.session
            .request(Request::Warn(format!("cannot save {what}: {why}")));
        self.point_to_terminal(&format!("Cannot save {what}. The terminal says why."));
    }

    /// Says `text` over the game, if there is a terminal for it to point to.
    fn point_to_terminal(&mut self, text: &str) {
        if self.session.host == HostKind::Desktop {
            self.say(text);
        }
    }
}
