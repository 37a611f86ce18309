//! What a search can do on a tick that reads a key.

use crate::{
    game::{Event, Game, Input, Script, ScriptKey},
    map::{Cell, Direction},
};

/// One or more keys that a search plays as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Choice {
    Step(Direction),
    /// A jump, and a step this way at take-off.
    Leap(Direction),
    /// This many ticks with no key.
    Wait(u8),
    Jump,
}

impl Choice {
    /// Every choice, in the order in which a search tries them on a tie.
    pub fn all(wait_ticks: u8) -> [Self; 8] {
        [
            Self::Step(Direction::Up),
            Self::Step(Direction::Down),
            Self::Step(Direction::Left),
            Self::Step(Direction::Right),
            Self::Leap(Direction::Left),
            Self::Leap(Direction::Right),
            Self::Wait(wait_ticks),
            Self::Jump,
        ]
    }

    /// Whether `game` would act on this choice. A refused key is no different from a wait.
    pub fn is_open_in(self, game: &Game) -> bool {
        match self {
            Self::Step(direction) => game.can_step(direction),
            Self::Leap(direction) => game.terrain().can_leap(direction),
            Self::Wait(_) => true,
            Self::Jump => game.terrain().can_jump(),
        }
    }

    /// The cell that this choice is sure to reach from `cell`, and the moves to there. Ice may
    /// carry the player further.
    pub fn reach(self, cell: Cell) -> (Cell, u32) {
        match self {
            Self::Step(direction) => (cell.step(direction), 1),
            Self::Leap(direction) => (cell.step(direction).step(direction), 2),
            Self::Wait(_) | Self::Jump => (cell, 0),
        }
    }

    /// Plays this choice, and runs on until another can be made.
    pub fn play(self, game: &mut Game, events: &mut Vec<Event>) {
        self.for_each_key(|key| {
            game.tick(key.input(), events);
            while !game.is_over() && !game.player().is_free() {
                game.tick(Input::NONE, events);
            }
        });
    }

    /// Adds this choice's keys to the end of `script`.
    pub fn write(self, script: &mut Script) {
        self.for_each_key(|key| script.push(key, 1));
    }

    fn for_each_key(self, mut take: impl FnMut(ScriptKey)) {
        match self {
            Self::Step(direction) => take(ScriptKey::Step(direction)),
            Self::Leap(direction) => {
                take(ScriptKey::Jump);
                take(ScriptKey::Step(direction));
            }
            Self::Wait(ticks) => {
                for _ in 0..ticks {
                    take(ScriptKey::Wait);
                }
            }
            Self::Jump => take(ScriptKey::Jump),
        }
    }
}
