//! Following a file that another program saves while the editor has it open.

use super::{keeper::Keeper, messages::EditRequest, work::Home};
use crate::{app::session::Session, draw::Tone, edit::Document, game::TICKS_PER_SECOND};

const CHECK_INTERVAL: u32 = TICKS_PER_SECOND / 4;
const RELOADED: &str = "Another program saved this map. Undo goes back.";
const IN_CONFLICT: &str = "Another program saved this map. Save to choose between the two.";

impl Keeper {
    /// Looks at the file now and then. Another program's map is taken over if the user has no
    /// changes, and only spoken of if they have. Call it on each tick on which no edit is under way.
    pub fn watch_file(&mut self, document: &mut Document, session: &mut Session) {
        if !matches!(self.home, Home::File(_)) {
            return;
        }
        self.ticks_since_check += 1;
        if self.ticks_since_check == CHECK_INTERVAL {
            self.ticks_since_check = 0;
            session.request(EditRequest::CheckFile);
        }
        let Some(theirs) = self.unseen.take() else {
            return;
        };
        if self.last_seen.as_ref() == Some(&theirs) {
            return;
        }
        self.update_draft(document, session);
        if self.has_changes {
            self.say(Tone::Bad, IN_CONFLICT);
        } else {
            self.take_theirs(theirs, RELOADED, document, session);
        }
    }
}
