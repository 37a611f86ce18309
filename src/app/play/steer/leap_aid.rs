//! Makes a leap easy for a person.
//!
//! The rules want the jump first, and the direction on the very tick of take-off. A person presses
//! the two keys in either order and some way apart, so time stands still for the second of them.

use super::{
    intent::{Intent, Turn},
    steering::Steering,
};
use crate::{
    game::{Gait, Game},
    map::{Cell, Direction},
};

/// How long a step towards a gap waits for a jump. Every step onto a crack that could be leapt
/// lags by this much, so it is short.
const EDGE_TICKS: u32 = 8;
/// How long a jump beside a gap waits at take-off for a direction.
const TAKE_OFF_TICKS: u32 = 18;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum LeapAid {
    #[default]
    Unneeded,
    /// A step towards a gap is held back, in case a jump follows.
    AtEdge { way: Direction, ticks_waited: u32 },
    /// No jump followed. A key that goes on leaning this way from this cell is not held back again.
    Declined { from: Cell, way: Direction },
    /// A jump has begun, and will go this way at take-off.
    Leaping(Direction),
    /// A jump is held at take-off, in case a direction follows.
    AtTakeOff { ticks_waited: u32 },
}

impl LeapAid {
    /// Begins a leap this way, which needs no further key.
    pub fn leap(&mut self, way: Direction) -> Turn {
        *self = Self::Leaping(way);
        Turn::Act(Intent::Jump)
    }

    /// Whether a step that was asked for is being held back.
    pub fn is_holding_a_step(&self) -> bool {
        matches!(self, Self::AtEdge { .. })
    }

    /// What the keys make of a tick on which `game` reads input.
    pub fn next_turn(&mut self, steering: &mut Steering, game: &Game) -> Turn {
        match *self {
            Self::AtEdge { way, ticks_waited } => {
                self.wait_for_jump(way, ticks_waited, steering, game)
            }
            Self::Leaping(way) if would_leap(way, game) => {
                *self = Self::Unneeded;
                // The tap that was meant for this leap must not make another step after it.
                steering.drop_next_tap_if(Intent::Walk(way));
                Turn::Act(Intent::Walk(way))
            }
            _ => self.follow_keys(steering, game),
        }
    }

    /// Does what the keys ask, unless that is half of a leap.
    fn follow_keys(&mut self, steering: &mut Steering, game: &Game) -> Turn {
        let before = std::mem::take(self);
        let Some(intent) = steering.choose(game) else {
            return self.wait_for_direction(before, game);
        };
        match (intent, steering.held_way()) {
            (Intent::Jump, Some(way)) if game.terrain().can_leap(way) => self.leap(way),
            (Intent::Walk(way), _) if game.terrain().can_leap(way) => {
                let from = game.player().cell();
                if before == (Self::Declined { from, way }) {
                    *self = before;
                    return Turn::Act(intent);
                }
                self.wait_for_jump(way, 0, steering, game)
            }
            _ => Turn::Act(intent),
        }
    }

    /// Turns a step towards a gap into a leap if a jump is the next key, and else lets it go ahead
    /// once it has waited long enough or another key has come.
    fn wait_for_jump(
        &mut self,
        way: Direction,
        ticks_waited: u32,
        steering: &mut Steering,
        game: &Game,
    ) -> Turn {
        match steering.next_tap() {
            Some(Intent::Jump) => {
                steering.drop_next_tap_if(Intent::Jump);
                self.leap(way)
            }
            None if ticks_waited < EDGE_TICKS => {
                let ticks_waited = ticks_waited + 1;
                *self = Self::AtEdge { way, ticks_waited };
                Turn::HoldStill
            }
            _ => {
                let from = game.player().cell();
                *self = Self::Declined { from, way };
                Turn::Act(Intent::Walk(way))
            }
        }
    }

    /// Holds a tick with no key still for a while, if a direction on it would make a leap.
    fn wait_for_direction(&mut self, before: Self, game: &Game) -> Turn {
        let ticks_waited = match before {
            Self::AtTakeOff { ticks_waited } => ticks_waited + 1,
            _ => 1,
        };
        let has_gap = Direction::ALL.iter().any(|&way| would_leap(way, game));
        if ticks_waited > TAKE_OFF_TICKS || !has_gap {
            return Turn::Idle;
        }
        *self = Self::AtTakeOff { ticks_waited };
        Turn::HoldStill
    }
}

/// Whether a step this way on the next tick of `game` would turn the jump under way into a leap.
fn would_leap(way: Direction, game: &Game) -> bool {
    game.terrain().gait(way) == Some(Gait::LeapUp)
}
