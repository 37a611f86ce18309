//! Sending an attempt's win to a friend, and holding it against a friend's.

use std::cmp::Ordering;

use super::attempt::Attempt;
use crate::{
    app::{input::Action, messages::Request, session::Session, wording::in_moves},
    share::Shared,
};

impl Attempt {
    /// Asks the host to copy the level's code with this win in it, if the win's panel offers that.
    pub(super) fn share_win(&mut self, session: &mut Session) {
        let mut offers = self.offers_after_win.iter();
        let is_offered = offers.any(|&(action, _)| action == Action::Share);
        if !self.is_won() || !is_offered {
            return;
        }
        let map = self.game().map().clone();
        let level = Shared::new(map, self.title_to_share.clone(), self.stage.view.theme);
        match level
            .with_played_win(self.keys())
            .and_then(|won| won.to_code())
        {
            Ok(code) => session.request(Request::Share(code)),
            Err(why) => self.stage.say(format!("Cannot share: {why}.")),
        }
    }

    /// A sentence that compares this win with the win to beat, if there is one.
    pub(super) fn against_friend(&self) -> Option<String> {
        let theirs = self.win_to_beat.as_ref()?.moves;
        let ours = self.game().moves();
        let count = in_moves(theirs);
        Some(match ours.cmp(&theirs) {
            Ordering::Less => format!("You beat your friend's {count} by {}!", theirs - ours),
            Ordering::Equal => format!("You matched your friend's {count}."),
            Ordering::Greater => format!("Your friend is still ahead, with {count}."),
        })
    }
}
