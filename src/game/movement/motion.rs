//! The one mover that the player and every enemy share.

use super::{
    gait::Gait,
    jump::{Jump, JumpPhase},
};
use crate::{
    game::{
        input::Input,
        units::{CELL, Position},
    },
    map::{Cell, Direction},
};

/// Steps are counted in thirds of a pixel, so that the slower pace in the air is a whole number.
const UNITS_PER_PIXEL: u8 = 3;
const STEP_LENGTH: u8 = CELL as u8 * UNITS_PER_PIXEL;
/// The units covered in a tick.
const SPEED: u8 = 4 * UNITS_PER_PIXEL;
const VERTICAL_AIR_SPEED: u8 = SPEED / 3;
/// How far into a step the mover's cell changes.
const CELL_CHANGES_AT: u8 = 44 * UNITS_PER_PIXEL;
/// How long a step on the ground takes.
pub const STEP_TICKS: u8 = STEP_LENGTH / SPEED;

/// A step from one cell to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub direction: Direction,
    pub gait: Gait,
}

/// A step that is under way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Stride {
    step: Step,
    /// The units covered so far.
    progress: u8,
}

/// Where someone is, and what step or jump is under way. It holds no state of animation, so two
/// motions are equal exactly when the same inputs would move them alike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct Motion {
    cell: Cell,
    stride: Option<Stride>,
    jump: Jump,
}

/// What one tick did to a motion.
#[derive(Clone, Copy, Debug)]
pub(super) struct MotionReport {
    pub took_off: bool,
    pub landed: bool,
    pub entered_cell: bool,
    /// The part of a jump that the tick belonged to.
    pub jump_phase: JumpPhase,
    /// The direction of a step that was asked for between steps, whether taken or refused.
    pub tried: Option<Direction>,
    /// Whether a step went forward.
    pub glided: bool,
    /// The step that ended on this tick.
    pub finished: Option<Step>,
}

impl Motion {
    /// Someone who stands still in `cell`.
    pub fn new(cell: Cell) -> Self {
        Self {
            cell,
            stride: None,
            jump: Jump::NONE,
        }
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The top left corner of the cell-sized box on the floor that the mover is in or above.
    pub fn position(&self) -> Position {
        let corner = Position::from(self.cell);
        let Some(stride) = self.stride else {
            return corner;
        };
        let mut ahead = i32::from(stride.progress / UNITS_PER_PIXEL);
        if stride.progress >= CELL_CHANGES_AT {
            // The cell is already the one that the step ends in.
            ahead -= CELL;
        }
        let (dx, dy) = stride.step.direction.offset();
        Position {
            x: corner.x + dx * ahead,
            y: corner.y + dy * ahead,
        }
    }

    /// The pixels above the floor.
    pub fn height(&self) -> i32 {
        self.jump.height()
    }

    pub fn is_grounded(&self) -> bool {
        !self.jump.phase().is_airborne()
    }

    /// Whether the next tick reads input. It does not during a step, a take-off or a landing.
    pub fn is_free(&self) -> bool {
        self.stride.is_none() && !self.jump.next().phase().holds_still()
    }

    /// Whether no step or jump is under way, so that the next tick could begin either.
    pub fn is_settled(&self) -> bool {
        self.stride.is_none() && self.jump == Jump::NONE
    }

    /// Whether a jump is under way, from its take-off to the end of its landing.
    pub fn is_jumping(&self) -> bool {
        self.jump != Jump::NONE
    }

    /// Whether the next tick is a jump's first in the air.
    pub fn is_taking_off(&self) -> bool {
        self.jump == Jump::TAKING_OFF
    }

    /// The step under way.
    pub fn step(&self) -> Option<Step> {
        self.stride.map(|stride| stride.step)
    }

    /// Begins a step, which the next tick goes on with.
    #[inline]
    pub fn begin(&mut self, step: Step) {
        self.stride = Some(Stride { step, progress: 0 });
    }

    /// The direction of the step under way, if it has not yet changed the cell.
    pub fn leaving_toward(&self) -> Option<Direction> {
        match self.stride {
            Some(stride) if stride.progress < CELL_CHANGES_AT => Some(stride.step.direction),
            _ => None,
        }
    }

    /// Moves for one tick. `gait` says how a step the way of `input` is made, unless it is refused.
    /// It is always inlined, so that the report is never packed up to be returned.
    #[inline(always)]
    pub(super) fn tick(&mut self, input: Input, gait: Option<Gait>) -> MotionReport {
        let took_off = input.jump && self.is_settled();
        let was_grounded = self.is_grounded();
        let jump_phase = self.advance_jump(took_off);
        let mut report = MotionReport {
            took_off,
            landed: !was_grounded && !jump_phase.is_airborne(),
            entered_cell: false,
            jump_phase,
            tried: None,
            glided: false,
            finished: None,
        };
        if jump_phase.holds_still() {
            return report;
        }
        if self.stride.is_none()
            && let Some(direction) = input.direction
        {
            report.tried = Some(direction);
            if let Some(gait) = gait {
                self.begin(Step { direction, gait });
            }
        }
        if let Some(stride) = self.stride {
            report.glided = true;
            report.entered_cell = self.glide(stride);
            if self.stride.is_none() {
                report.finished = Some(stride.step);
            }
        }
        report
    }

    /// Starts a jump or goes on with one, and returns the phase that this tick belongs to.
    #[inline]
    fn advance_jump(&mut self, takes_off: bool) -> JumpPhase {
        // Most ticks have no jump, and this is the quick way through for them.
        if !takes_off && self.jump == Jump::NONE {
            return JumpPhase::None;
        }
        let jump = if takes_off {
            Jump::START
        } else {
            self.jump.next()
        };
        // After its last tick a jump leaves no trace.
        self.jump = if jump == Jump::LAST { Jump::NONE } else { jump };
        jump.phase()
    }

    /// Goes on with the step under way, and returns whether the cell changed on this tick.
    #[inline]
    fn glide(&mut self, stride: Stride) -> bool {
        let is_slow = stride.step.direction.is_vertical() && !self.is_grounded();
        let speed = if is_slow { VERTICAL_AIR_SPEED } else { SPEED };
        let progress = stride.progress + speed;
        let enters_cell = stride.progress < CELL_CHANGES_AT && progress >= CELL_CHANGES_AT;
        if enters_cell {
            self.cell = self.cell.step(stride.step.direction);
        }
        self.stride = if progress < STEP_LENGTH {
            Some(Stride { progress, ..stride })
        } else {
            None
        };
        enters_cell
    }
}
