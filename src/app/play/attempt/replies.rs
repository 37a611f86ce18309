//! What an attempt does with the host's replies.

use super::attempt::Attempt;
use crate::app::{messages::Reply, play::hints::excuse, question::Answer, session::Session};

impl Attempt {
    /// Takes any reply to one of this attempt's own requests.
    pub fn receive(&mut self, reply: &Reply, session: &mut Session) {
        match reply {
            Reply::Solved(ticket, Answer::Par(answer)) => {
                let map = self.history.game().map();
                self.par_search.receive(*ticket, answer, map, session);
                if let Some(win) = &self.known_win {
                    self.par_search.offer(win);
                }
                self.stage.view.par = self.par_search.par();
            }
            Reply::Solved(ticket, Answer::Hint(answer)) => {
                if let Some(why) = self.hints.receive(*ticket, answer, self.history.game()) {
                    let could_undo_help = self.history.can_undo() && !self.par_search.is_hopeless();
                    self.stage
                        .say(session.keymap.fill_in(&excuse(why, could_undo_help)));
                }
            }
            Reply::Solved(ticket, Answer::Prospect(prospect)) => {
                let par = &self.par_search;
                self.coach
                    .receive(*ticket, *prospect, &self.history, par, session);
            }
            Reply::Solved(ticket, Answer::Review(Some(review))) => {
                self.reviewer.receive(*ticket, review);
            }
            Reply::BestSaved { win, best_before } if Some(win.ticket) == self.saving => {
                self.saving = None;
                if let Ok(Some(best)) = best_before {
                    self.best_before = Some(*best);
                }
            }
            _ => {}
        }
    }
}
