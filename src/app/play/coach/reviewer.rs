//! The review of a win over par, from the question to the answer.

use super::words;
use crate::{
    app::{
        advice::{PlayedRun, Review, WayBack},
        messages::Ticket,
        play::par_search::ParSearch,
        question::Question,
        session::Session,
    },
    game::History,
};

#[derive(Default)]
pub enum Reviewer {
    #[default]
    NotAsked,
    Asked(Ticket),
    Answered(Review),
}

impl Reviewer {
    /// Asks the solver about the win that `history` ends in, unless that has been done.
    pub fn ask(&mut self, history: &History, par: &ParSearch, session: &mut Session) {
        if matches!(self, Self::NotAsked) {
            let run = PlayedRun::of(history, par.win());
            *self = Self::Asked(session.ask(Question::Review(run)));
        }
    }

    /// Takes the solver's answer, if `ticket` is that of this review.
    pub fn receive(&mut self, ticket: Ticket, review: &Review) {
        if matches!(*self, Self::Asked(asked) if asked == ticket) {
            *self = Self::Answered(review.clone());
        }
    }

    pub fn review(&self) -> Option<&Review> {
        match self {
            Self::Answered(review) => Some(review),
            _ => None,
        }
    }

    /// The way to just before the mark, once there is one.
    pub fn way_back(&self) -> Option<WayBack> {
        Some(self.review()?.way_back)
    }

    /// The line for the win's panel, which says what the mark is.
    pub fn sentence(&self) -> String {
        match self.review() {
            Some(review) => words::about_the_mark(review),
            None => words::LOOKING_FOR_THE_MARK.into(),
        }
    }
}
