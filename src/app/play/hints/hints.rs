//! A hint's life, from the key that asks for it until the player leaves it or reaches its end.

use super::guide::Guide;
use crate::{
    app::{
        advice::PlayedRun,
        hint_plan::HintPlan,
        messages::Ticket,
        play::{par_search::ParSearch, steer::Turn},
        question::{QUIET_TICKS, Question},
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
    Asked {
        ticket: Ticket,
        ticks_waited: u32,
    },
    Shown(Guide),
    /// The player has followed a hint to its end, and has not moved since.
    Followed,
}

impl Hints {
    /// Notes that the user wants a hint. It stays wanted until the solver has answered.
    pub fn want(&mut self) {
        if matches!(self, Self::Unwanted | Self::Followed) {
            *self = Self::Wanted;
        }
    }

    /// Whether the player is being led by hints, and so needs no word from the coach before another.
    pub fn is_leading(&self) -> bool {
        !matches!(self, Self::Unwanted)
    }

    pub fn forget(&mut self) {
        *self = Self::Unwanted;
    }

    /// Stops time and asks the solver, if a hint is wanted and the player is at rest.
    pub fn ask_if_wanted(&mut self, history: &mut History, par: &ParSearch, session: &mut Session) {
        if !matches!(self, Self::Wanted) || !history.is_at_rest() {
            return;
        }
        history.stop_time();
        let run = PlayedRun::of(history, par.win());
        *self = Self::Asked {
            ticket: session.ask(Question::Hint(run)),
            ticks_waited: 0,
        };
    }

    /// Takes the solver's answer, if `ticket` is that of the hint that is wanted. Returns why
    /// there is no hint, if the answer holds none.
    pub fn receive(
        &mut self,
        ticket: Ticket,
        answer: &Result<HintPlan, NoSolution>,
        game: &Game,
    ) -> Option<NoSolution> {
        if !matches!(*self, Self::Asked { ticket: asked, .. } if asked == ticket) {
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

    /// Whether the solver has been looking for a hint for long enough that the user should be told.
    pub fn is_slow(&self) -> bool {
        matches!(*self, Self::Asked { ticks_waited, .. } if ticks_waited >= QUIET_TICKS)
    }

    /// Whether time stands still for a hint, so that a bump into a wall is not played.
    pub fn holds_time(&self) -> bool {
        matches!(self, Self::Asked { .. } | Self::Shown(_))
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
            Self::Followed => {
                if turn.is_act(history.game()) {
                    self.forget();
                }
                turn.play(history, events);
            }
            Self::Asked { ticks_waited, .. } => {
                *ticks_waited += 1;
                if turn.is_act(history.game()) {
                    turn.play(history, events);
                    // The answer would be for a game that has been left behind.
                    *self = Self::Wanted;
                }
            }
            Self::Shown(guide) => {
                guide.play(turn, history, events);
                if guide.has_been_left() {
                    self.forget();
                } else if guide.is_at_end(history.game()) {
                    *self = Self::Followed;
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
