//! The search for the win that sets a map's par, or for the proof that there is none.

use std::sync::Arc;

use crate::{
    app::{levels::ParWin, messages::Ticket, question::Question, session::Session},
    game::Par,
    map::Map,
    solve::{NoSolution, Solution},
};

#[derive(Default)]
pub enum ParSearch {
    #[default]
    NotBegun,
    /// The solver is spending the fixed count of steps that a par gets.
    Short(Ticket),
    /// That found no win and no proof, so the solver goes on for much longer.
    Long(Ticket),
    /// These keys have been played, and win in par.
    Found(ParWin),
    /// It is proven that the map cannot be won.
    Hopeless,
    /// The solver has met one of its limits.
    GivenUp,
}

impl ParSearch {
    /// Asks the solver, unless that has been done or par is known.
    pub(super) fn begin(&mut self, map: &Arc<Map>, session: &mut Session) {
        if matches!(self, Self::NotBegun) {
            *self = Self::Short(session.ask(Question::Par(map.clone())));
        }
    }

    /// Takes the solver's answer about `map`, if `ticket` is that of this search.
    pub(super) fn receive(
        &mut self,
        ticket: Ticket,
        answer: &Result<Solution, NoSolution>,
        map: &Arc<Map>,
        session: &mut Session,
    ) {
        if !matches!(*self, Self::Short(asked) | Self::Long(asked) if asked == ticket) {
            return;
        }
        *self = match answer {
            Ok(win) => Self::Found(ParWin {
                par: win.par(),
                keys: win.keys.clone(),
            }),
            Err(NoSolution::Impossible) => Self::Hopeless,
            Err(NoSolution::OutOfTime) if matches!(self, Self::Short(_)) => {
                Self::Long(session.ask(Question::LongSearch(map.clone())))
            }
            Err(_) => Self::GivenUp,
        };
    }

    /// Takes `win` for par, if the first search has ended and found none as short.
    pub(super) fn offer(&mut self, win: &ParWin) {
        let is_best_known = match self {
            Self::Found(found) => win.par.moves < found.par.moves,
            Self::Long(_) | Self::GivenUp => true,
            Self::NotBegun | Self::Short(_) | Self::Hopeless => false,
        };
        if is_best_known {
            *self = Self::Found(win.clone());
        }
    }

    pub fn is_hopeless(&self) -> bool {
        matches!(self, Self::Hopeless)
    }

    /// Whether the search for par is yet to end, and will within about a second.
    pub(super) fn is_imminent(&self) -> bool {
        matches!(self, Self::NotBegun | Self::Short(_))
    }

    /// The win that sets par, if one has been found.
    pub(super) fn win(&self) -> Option<ParWin> {
        match self {
            Self::Found(win) => Some(win.clone()),
            _ => None,
        }
    }

    pub fn par(&self) -> Option<Par> {
        match self {
            Self::Found(win) => Some(win.par),
            _ => None,
        }
    }
}
