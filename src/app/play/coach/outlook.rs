//! What the coach has learnt about one tick of a game.

use crate::{
    app::advice::{Goal, Prospect, WayBack},
    game::Par,
};

/// Gold is looked into first, because its limit on moves makes it the quicker question.
pub struct Outlook {
    pub par: Option<Par>,
    /// This is `None` until the solver has answered, and for good on a map with no par.
    pub gold: Option<Prospect>,
    /// This is `None` until the solver has answered, and for good if gold is open.
    pub any_win: Option<Prospect>,
}

impl Outlook {
    pub fn new(par: Option<Par>) -> Self {
        Self {
            par,
            gold: None,
            any_win: None,
        }
    }

    /// Whether the solver has yet to give its first answer.
    pub fn is_blank(&self) -> bool {
        self.gold.is_none() && self.any_win.is_none()
    }

    /// The goal that the solver must be asked about next, unless all is known.
    pub fn next_goal(&self) -> Option<Goal> {
        if self.par.is_some() && self.gold.is_none() {
            Some(Goal::Gold)
        } else if self.gold != Some(Prospect::Open) && self.any_win.is_none() {
            Some(Goal::AnyWin)
        } else {
            None
        }
    }

    /// Notes the answer about the goal that was next.
    pub fn learn(&mut self, prospect: Prospect) {
        match self.next_goal() {
            Some(Goal::Gold) => self.gold = Some(prospect),
            Some(Goal::AnyWin) => self.any_win = Some(prospect),
            None => {}
        }
    }

    pub fn way_back(&self, goal: Goal) -> Option<WayBack> {
        match goal {
            Goal::Gold => self.gold?.way_back(),
            Goal::AnyWin => self.any_win?.way_back(),
        }
    }

    pub fn is_every_win_lost(&self) -> bool {
        matches!(self.any_win, Some(Prospect::Lost(_)))
    }
}
