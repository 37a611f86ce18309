//! The coach's advice, from the key that asks for it until the player moves on.

use super::{outlook::Outlook, words};
use crate::{
    app::{
        advice::{Goal, PlayedRun, Prospect, WayBack},
        input::Keymap,
        messages::Ticket,
        play::par_search::ParSearch,
        question::{QUIET_TICKS, Question},
        session::Session,
    },
    draw::Panel,
    game::{Game, History},
};

#[derive(Default)]
pub struct Coach {
    consultation: Consultation,
    ticks_since_wanted: u32,
}

#[derive(Default)]
enum Consultation {
    #[default]
    Unwanted,
    /// The solver will be asked once the player has come to rest, and par has been looked for.
    Wanted,
    /// Time has stopped, so that the answers fit the game. `awaited` is any that is still to come.
    Begun {
        outlook: Outlook,
        awaited: Option<Ticket>,
    },
}

impl Coach {
    /// Notes that the user wants advice about wherever the player next comes to rest.
    pub fn want(&mut self) {
        self.consultation = Consultation::Wanted;
        self.ticks_since_wanted = 0;
    }

    pub fn forget(&mut self) {
        self.consultation = Consultation::Unwanted;
    }

    /// Whether advice is shown, or on its way.
    pub fn is_consulted(&self) -> bool {
        !matches!(self.consultation, Consultation::Unwanted)
    }

    fn outlook(&self) -> Option<&Outlook> {
        match &self.consultation {
            Consultation::Begun { outlook, .. } => Some(outlook),
            _ => None,
        }
    }

    /// Whether time stands still for the coach, so that a bump into a wall is not played.
    pub fn holds_time(&self) -> bool {
        self.outlook().is_some()
    }

    /// Whether the coach has found that no win is left, so that there can be no hint.
    pub fn has_ruled_out_a_win(&self) -> bool {
        self.outlook().is_some_and(Outlook::is_every_win_lost)
    }

    /// The way back to where `goal` was open, if the coach offers one.
    pub fn way_back(&self, goal: Goal) -> Option<WayBack> {
        self.outlook()?.way_back(goal)
    }

    /// Counts a tick, in which the player `has_acted` or not. An act ends the advice or, if none
    /// has been given yet, puts it off until the next rest.
    pub fn tick(&mut self, has_acted: bool) {
        self.ticks_since_wanted = self.ticks_since_wanted.saturating_add(1);
        if has_acted && let Some(outlook) = self.outlook() {
            self.consultation = if outlook.is_blank() {
                Consultation::Wanted
            } else {
                Consultation::Unwanted
            };
        }
    }

    /// Stops time and asks the solver, if advice is wanted and the player is at rest or caught.
    pub fn ask_if_wanted(&mut self, history: &mut History, par: &ParSearch, session: &mut Session) {
        let is_at_rest = history.is_at_rest() || history.game().is_over();
        if !matches!(self.consultation, Consultation::Wanted) || !is_at_rest {
            return;
        }
        history.stop_time();
        if !par.is_imminent() {
            let outlook = Outlook::new(par.par());
            let awaited = ask_next(&outlook, history, par, session);
            self.consultation = Consultation::Begun { outlook, awaited };
        }
    }

    /// Takes the solver's answer if `ticket` is awaited, and asks what follows from it.
    pub fn receive(
        &mut self,
        ticket: Ticket,
        prospect: Prospect,
        history: &History,
        par: &ParSearch,
        session: &mut Session,
    ) {
        if let Consultation::Begun { outlook, awaited } = &mut self.consultation
            && *awaited == Some(ticket)
        {
            outlook.learn(prospect);
            *awaited = ask_next(outlook, history, par, session);
        }
    }

    /// What the coach has to say about `game`, if anything.
    pub fn panel(&self, game: &Game, keymap: &Keymap) -> Option<Panel> {
        let is_slow = self.ticks_since_wanted >= QUIET_TICKS;
        match &self.consultation {
            Consultation::Begun { outlook, awaited } if awaited.is_none() || is_slow => {
                Some(words::advice(outlook, game, keymap))
            }
            Consultation::Wanted if is_slow => Some(words::thinking()),
            _ => None,
        }
    }
}

/// Asks about the next goal that `outlook` lacks, if there is one.
fn ask_next(
    outlook: &Outlook,
    history: &History,
    par: &ParSearch,
    session: &mut Session,
) -> Option<Ticket> {
    let goal = outlook.next_goal()?;
    let run = PlayedRun::of(history, par.win());
    Some(session.ask(Question::Prospect(goal, run)))
}
