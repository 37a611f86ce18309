//! What all screens share: the key bindings, the settings, and the way to the host.

use super::{
    input::Keymap,
    messages::{Request, Ticket},
    question::Question,
    sound::Cue,
};

#[derive(Default)]
pub struct Session {
    pub keymap: Keymap,
    pub muted: bool,
    /// Whether the user has been told that a best could not be saved. Once is enough.
    pub has_warned_of_saving: bool,
    requests: Vec<Request>,
    tickets_issued: u64,
}

impl Session {
    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Asks for a line on stdout.
    pub fn print(&mut self, line: String) {
        self.request(Request::Print(line));
    }

    /// Asks for a sound, unless the sound is off.
    pub fn sound(&mut self, cue: Cue) {
        if !self.muted {
            self.request(Request::Sound(cue));
        }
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
