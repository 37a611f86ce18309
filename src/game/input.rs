//! What an actor wants to do on one tick.

use crate::map::Direction;

/// The keyboard, a replay, the solver and each enemy's mind all produce this.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    pub direction: Option<Direction>,
    /// On the ground it goes before the direction; in the air it is ignored.
    pub jump: bool,
}

impl Input {
    pub const NONE: Self = Self {
        direction: None,
        jump: false,
    };
    pub const JUMP: Self = Self {
        direction: None,
        jump: true,
    };

    /// A step this way, with no jump.
    pub const fn walk(direction: Direction) -> Self {
        Self {
            direction: Some(direction),
            jump: false,
        }
    }
}
