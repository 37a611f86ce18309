//! What a mover looks like. It follows the motion, and no rule ever reads it.

use super::{jump::JumpPhase, motion::MotionReport};
use crate::map::Direction;

/// How many frames the run has, and the idle animation too.
const FRAMES: u8 = 4;
const RUN_FRAME_TICKS: u8 = 4;
const RUN_CYCLE: u8 = FRAMES * RUN_FRAME_TICKS;
/// How long each frame of the idle animation shows.
pub const IDLE_FRAME_TICKS: u8 = 6;
/// The ticks after which the idle animation repeats.
pub(in crate::game) const IDLE_CYCLE: u8 = FRAMES * IDLE_FRAME_TICKS;

/// What an actor looks like on this tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pose {
    Idle(u8),
    Run(u8),
    Crouch,
    Rise,
    Drop,
    Land,
}

impl Pose {
    /// The frame within the pose's animation.
    pub fn frame(self) -> u8 {
        match self {
            Self::Idle(frame) | Self::Run(frame) => frame,
            _ => 0,
        }
    }
}

/// The counters that choose a mover's pose.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Animator {
    /// The way that the mover last stepped or tried to.
    pub direction: Direction,
    /// A step up or down leaves this as it was.
    pub faces_left: bool,
    jump_phase: JumpPhase,
    is_running: bool,
    /// The ticks left of running in place after a refused step.
    stall_ticks: u8,
    /// The tick within the run or idle cycle.
    cycle_tick: u8,
}

impl Animator {
    /// A mover begins idle, facing right.
    pub const START: Self = Self {
        direction: Direction::Right,
        faces_left: false,
        jump_phase: JumpPhase::None,
        is_running: false,
        stall_ticks: 0,
        cycle_tick: 0,
    };

    pub fn pose(&self) -> Pose {
        match self.jump_phase {
            JumpPhase::TakeOff => Pose::Crouch,
            JumpPhase::Rising => Pose::Rise,
            JumpPhase::Dropping => Pose::Drop,
            JumpPhase::Landing => Pose::Land,
            JumpPhase::None if self.is_running => Pose::Run(self.cycle_tick / RUN_FRAME_TICKS),
            JumpPhase::None => Pose::Idle(self.cycle_tick / IDLE_FRAME_TICKS),
        }
    }

    /// Whether `report` tells of a refused step that the mover is not already running in place
    /// for. Leaning on a wall is one bump, and not one on every tick. Ask before [`Self::follow`].
    #[inline]
    pub fn is_new_bump(&self, report: &MotionReport) -> bool {
        match report.tried {
            Some(direction) if !report.glided => {
                self.stall_ticks == 0 || direction != self.direction
            }
            _ => false,
        }
    }

    /// Moves the animation on by the tick that `report` describes.
    #[inline]
    pub fn follow(&mut self, report: &MotionReport) {
        self.jump_phase = report.jump_phase;
        if report.jump_phase.holds_still() {
            self.stand_still();
            return;
        }
        let mut starts_over = false;
        if let Some(direction) = report.tried {
            // The cycle starts over on a turn, and when a step follows running in place.
            starts_over = direction != self.direction || (report.glided && self.stall_ticks > 0);
            self.face(direction);
            self.stall_ticks = if report.glided { 0 } else { RUN_CYCLE };
        }
        self.advance_cycle(report.glided || self.stall_ticks > 0, starts_over);
        self.stall_ticks = self.stall_ticks.saturating_sub(1);
    }

    fn stand_still(&mut self) {
        self.is_running = false;
        self.stall_ticks = 0;
        self.cycle_tick = 0;
    }

    fn face(&mut self, direction: Direction) {
        self.direction = direction;
        if !direction.is_vertical() {
            self.faces_left = direction == Direction::Left;
        }
    }

    /// Counts one tick of the run or idle cycle. Changing from one to the other starts it over too.
    #[inline]
    fn advance_cycle(&mut self, is_running: bool, starts_over: bool) {
        let length = if is_running { RUN_CYCLE } else { IDLE_CYCLE };
        self.cycle_tick += 1;
        if starts_over || is_running != self.is_running || self.cycle_tick == length {
            self.cycle_tick = 0;
        }
        self.is_running = is_running;
    }
}
