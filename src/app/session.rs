//! What all screens share: the key bindings, the settings, the puzzles won, and the way to the host.

use super::{
    input::Keymap,
    messages::{FileRequest, Request, Ticket},
    puzzles::PuzzleBook,
    question::Question,
    settings::{Setting, Settings},
    sound::Cue,
};

/// What the app runs in, as far as its words depend on that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HostKind {
    #[default]
    Desktop,
    /// There is no terminal and nothing to quit to. The page itself shows each warning.
    Browser,
}

/// What a browser shows as a page of its own, beside the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SitePage {
    Check,
    Saves,
}

#[derive(Default)]
pub struct Session {
    pub host: HostKind,
    /// The pages that the host has offered for the menu.
    pub site_pages: &'static [SitePage],
    /// The one of them that the user has chosen, until the host takes it.
    pub chosen_page: Option<SitePage>,
    pub keymap: Keymap,
    pub settings: Settings,
    pub puzzles: PuzzleBook,
    requests: Vec<Request>,
    tickets_issued: u64,
}

impl Session {
    pub fn request(&mut self, request: impl Into<Request>) {
        self.requests.push(request.into());
    }

    /// Asks for a line on stdout.
    pub fn print(&mut self, line: String) {
        self.request(Request::Print(line));
    }

    /// Asks for a sound, unless the sound is off.
    pub fn sound(&mut self, cue: Cue) {
        if !self.settings.mute {
            self.request(Request::Sound(cue));
        }
    }

    /// Switches a setting over, asks for that to be remembered, and returns whether it is now on.
    pub fn toggle(&mut self, setting: Setting) -> bool {
        let is_on = !*self.settings.get_mut(setting);
        *self.settings.get_mut(setting) = is_on;
        self.request(FileRequest::SaveSetting(setting, is_on));
        is_on
    }

    /// Asks the solver, and returns the ticket that its reply will carry.
    pub fn ask(&mut self, question: Question) -> Ticket {
        let ticket = self.new_ticket();
        self.request(Request::Solve(ticket, question));
        ticket
    }

    pub fn new_ticket(&mut self) -> Ticket {
        self.tickets_issued += 1;
        Ticket(self.tickets_issued)
    }

    /// Hands over the requests made since the last call, oldest first.
    pub fn take_requests(&mut self) -> impl Iterator<Item = Request> {
        self.requests.drain(..)
    }
}
