//! A hint's life, from the key that asks for it until the player leaves it or reaches its end.

use super::guide::Guide;
use crate::{
    app::{
        hint_plan::HintPlan, messages::Ticket, play::steer::Turn, question::Question,
        session::Session,
    },
    draw::HintStep,
    game::{Event, Game, History},
    solve::NoSolution,
};

#[derive(Default)]
pub enum Hints {
    #[default]
    Unwanted,
    /// The solver will be asked once the player has come to rest.
    Wanted,
    /// Time has stopped, so that the answer will still fit the game.
    Asked(Ticket),
    Shown(Guide),
}

impl Hints {
    /// Notes that the user wants a hint. It stays wanted until the solver has answered.
    pub fn want(&mut self) {
        if matches!(self, Self::Unwanted) {
            *self = Self::Wanted;
        }
    }

    pub fn forget(&mut self) {
        *self = Self::Unwanted;
    }

    /// Stops time and asks the solver, if a hint is wanted and the player is at rest.
    pub fn ask_if_wanted(&mut self, history: &mut History, session: &mut Session) {
        let is_at_rest = history.is_ready() && history.game().player().is_settled();
        if !matches!(self, Self::Wanted) || !is_at_rest {
            return;
        }
        history.stop_time();
        *self = Self::Asked(session.ask(Question::Hint {
            map: history.game().map().clone(),
            played: history.keys(),
        }));
    }

    /// Takes the solver's answer, if `ticket` is that of the hint that is wanted. Returns why
    /// there is no hint, if the answer holds none.
    pub fn receive(
        &mut self,
        ticket: Ticket,
        answer: &Result<HintPlan, NoSolution>,
        game: &Game,
    ) -> Option<NoSolution> {
        if !matches!(*self, Self::Asked(asked) if asked == ticket) {
            return None;
        }
        match answer {
            Ok(plan) => {
                *self = Self::Shown(Guide::new(plan.clone(), game));
                None
            }
            Err(why) => {
                self.forget();
                Some(*why)
            }
        }
    }

    /// Whether time stands still for a hint, so that a bump into a wall is not played.
    pub fn holds_time(&self) -> bool {
        matches!(self, Self::Asked(_) | Self::Shown(_))
    }

    /// The turn that the user asked for ahead of a hinted wait, once that wait is over.
    pub fn turn_owed(&self, history: &History) -> Option<Turn> {
        match self {
            Self::Shown(guide) => guide.turn_owed(history),
            _ => None,
        }
    }

    /// Plays `turn` in `history`, at the pace of any hint that it follows.
    pub fn play(&mut self, turn: Turn, history: &mut History, events: &mut Vec<Event>) {
        match self {
            Self::Unwanted | Self::Wanted => turn.play(history, events),
            Self::Asked(_) => {
                if matches!(turn, Turn::Act(_)) && !turn.is_bump(history.game()) {
                    turn.play(history, events);
                    // The answer would be for a game that has been left behind.
                    *self = Self::Wanted;
                }
            }
            Self::Shown(guide) => {
                guide.play(turn, history, events);
                if guide.is_over(history.game()) {
                    self.forget();
                }
            }
        }
    }

    /// The steps to show on this tick of `game`.
    pub fn steps_ahead(&self, game: &Game) -> Vec<HintStep> {
        match self {
            Self::Shown(guide) => guide.steps_ahead(game),
            _ => Vec::new(),
        }
    }
}
