//! One key of a script.

use serde::{Deserialize, Serialize};

use crate::{game::input::Input, map::Direction};

/// What the player does on one tick that reads input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ScriptKey {
    Step(Direction),
    Jump,
    Wait,
}

impl ScriptKey {
    /// Every key, in the order in which the solver tries them on a tie.
    pub const ALL: [Self; 6] = [
        Self::Step(Direction::Up),
        Self::Step(Direction::Down),
        Self::Step(Direction::Left),
        Self::Step(Direction::Right),
        Self::Wait,
        Self::Jump,
    ];

    /// The key for an input that the game heeds.
    pub fn of(input: Input) -> Self {
        if input.jump {
            Self::Jump
        } else if let Some(direction) = input.direction {
            Self::Step(direction)
        } else {
            Self::Wait
        }
    }

    /// The input that plays this key.
    pub fn input(self) -> Input {
        match self {
            Self::Step(direction) => Input::walk(direction),
            Self::Jump => Input::JUMP,
            Self::Wait => Input::NONE,
        }
    }

    /// The character for this key in a script's text.
    pub(super) fn letter(self) -> char {
        match self {
            Self::Step(direction) => direction.letter(),
            Self::Jump => 'J',
            Self::Wait => '.',
        }
    }

    /// The key that has this letter, in either case.
    pub(super) fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|key| key.letter().eq_ignore_ascii_case(&letter))
    }
}
