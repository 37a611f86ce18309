//! What the user asks of one tick.

use crate::{
    game::{Event, Game, History, Input},
    map::Direction,
};

/// What a key or a click asks the player to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Jump,
    Walk(Direction),
    Wait,
}

/// What becomes of one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// The tick is not played. The rules never learn of it, so a recording needs no trace of it.
    HoldStill,
    /// The tick is played with no key.
    Idle,
    Act(Intent),
}

impl Turn {
    /// Whether it asks for a step that `game` would refuse.
    pub fn is_bump(self, game: &Game) -> bool {
        matches!(self, Self::Act(Intent::Walk(way)) if !game.can_step(way))
    }

    /// Whether it asks for a jump, a wait, or a step that `game` would take.
    pub fn is_act(self, game: &Game) -> bool {
        matches!(self, Self::Act(_)) && !self.is_bump(game)
    }

    /// Plays this turn in `history`, and adds what happened to `events`.
    pub fn play(self, history: &mut History, events: &mut Vec<Event>) {
        match self {
            Self::HoldStill => {}
            Self::Idle => history.tick(Input::NONE, events),
            Self::Act(Intent::Jump) => history.tick(Input::JUMP, events),
            Self::Act(Intent::Walk(way)) => history.tick(Input::walk(way), events),
            Self::Act(Intent::Wait) => {
                history.wait();
                history.tick(Input::NONE, events);
            }
        }
    }
}
