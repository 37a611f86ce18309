//! A jump's timeline: take-off, rise, drop, landing.

const TAKE_OFF_TICKS: u8 = 6;
const AIR_TICKS: u8 = 32;
pub(in crate::game) const LANDING_TICKS: u8 = 6;
/// How long a jump takes, from the key to the first free tick on the ground.
const JUMP_TICKS: u8 = TAKE_OFF_TICKS + AIR_TICKS + LANDING_TICKS;
/// At the top of a jump there are 16 ticks behind and 16 ahead, and this makes that 64 pixels.
const HEIGHT_DIVISOR: i32 = 4;

/// The part of a jump that a tick belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum JumpPhase {
    None,
    TakeOff,
    Rising,
    Dropping,
    Landing,
}

impl JumpPhase {
    pub fn is_airborne(self) -> bool {
        matches!(self, Self::Rising | Self::Dropping)
    }

    /// Whether no step begins or goes on in this phase.
    pub fn holds_still(self) -> bool {
        matches!(self, Self::TakeOff | Self::Landing)
    }
}

/// The tick of the jump under way, from 1; 0 when there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Jump(u8);

impl Jump {
    pub const NONE: Self = Self(0);
    pub const START: Self = Self(1);
    /// The tick after this one is the first in the air.
    pub const TAKING_OFF: Self = Self(TAKE_OFF_TICKS);
    pub const LAST: Self = Self(JUMP_TICKS);

    /// The jump one tick later.
    pub fn next(self) -> Self {
        if (1..JUMP_TICKS).contains(&self.0) {
            Self(self.0 + 1)
        } else {
            Self::NONE
        }
    }

    pub fn phase(self) -> JumpPhase {
        match self.0 {
            0 => JumpPhase::None,
            tick if tick <= TAKE_OFF_TICKS => JumpPhase::TakeOff,
            tick if tick <= TAKE_OFF_TICKS + AIR_TICKS / 2 => JumpPhase::Rising,
            tick if tick <= TAKE_OFF_TICKS + AIR_TICKS => JumpPhase::Dropping,
            _ => JumpPhase::Landing,
        }
    }

    /// The pixels above the floor, on a parabola that peaks one cell up.
    pub fn height(self) -> i32 {
        let ticks_in_air = i32::from(self.0.saturating_sub(TAKE_OFF_TICKS).min(AIR_TICKS));
        let ticks_to_land = i32::from(AIR_TICKS) - ticks_in_air;
        ticks_in_air * ticks_to_land / HEIGHT_DIVISOR
    }
}
