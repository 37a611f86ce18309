//! The player or an enemy: a motion, which the rules read, and an animation that follows it.

use super::{
    animator::{Animator, Pose},
    gait::Gait,
    motion::{Motion, Step},
};
use crate::{
    game::{input::Input, units::Position},
    map::{Cell, Direction},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Actor {
    motion: Motion,
    animator: Animator,
}

/// What one tick did to an actor.
#[derive(Clone, Copy, Debug)]
pub(in crate::game) struct ActorReport {
    /// The cell that the actor was in when the tick began.
    pub cell_before: Cell,
    pub took_off: bool,
    pub landed: bool,
    pub entered_cell: bool,
    /// The step that ended on this tick.
    pub finished: Option<Step>,
    /// Whether the actor began to run in place against something. This only shows and sounds.
    pub bumped: bool,
}

impl Actor {
    /// An actor that stands idle in `cell`.
    pub fn new(cell: Cell) -> Self {
        Self {
            motion: Motion::new(cell),
            animator: Animator::START,
        }
    }

    /// Moves and animates for one tick. `gait` says how a step the way of `input` is made, unless
    /// it is refused. It is always inlined, so that each caller pays only for what it reads of the
    /// report.
    #[inline(always)]
    pub(in crate::game) fn tick(&mut self, input: Input, gait: Option<Gait>) -> ActorReport {
        let cell_before = self.cell();
        let motion = self.motion.tick(input, gait);
        let bumped = self.animator.is_new_bump(&motion);
        self.animator.follow(&motion);
        ActorReport {
            cell_before,
            took_off: motion.took_off,
            landed: motion.landed,
            entered_cell: motion.entered_cell,
            finished: motion.finished,
            bumped,
        }
    }

    /// Ticks an enemy, which never jumps and chooses only steps that it can take.
    #[inline]
    pub(in crate::game) fn tick_unhindered(&mut self, direction: Option<Direction>) {
        let input = Input {
            direction,
            jump: false,
        };
        self.tick(input, Some(Gait::Walk));
    }

    /// Begins a step that no key asked for.
    pub(in crate::game) fn carry_on(&mut self, step: Step) {
        self.motion.begin(step);
    }

    /// The step under way.
    pub fn step(&self) -> Option<Step> {
        self.motion.step()
    }

    /// The part of the actor that the rules read.
    pub(in crate::game) fn motion(&self) -> Motion {
        self.motion
    }

    /// The cell that the actor counts as being in. It changes part of the way through a step.
    pub fn cell(&self) -> Cell {
        self.motion.cell()
    }

    /// The top left corner of its shadow's cell-sized box.
    pub fn position(&self) -> Position {
        self.motion.position()
    }

    /// The pixels above the floor.
    pub fn height(&self) -> i32 {
        self.motion.height()
    }

    pub fn is_grounded(&self) -> bool {
        self.motion.is_grounded()
    }

    /// Whether the next tick reads input: not mid-step, in take-off or in landing.
    pub fn is_free(&self) -> bool {
        self.motion.is_free()
    }

    /// Whether no step or jump is under way, so that the next tick could begin either.
    pub fn is_settled(&self) -> bool {
        self.motion.is_settled()
    }

    /// The way that it last stepped or tried to.
    pub fn direction(&self) -> Direction {
        self.animator.direction
    }

    /// Whether its last sideways step, taken or refused, was to the left.
    pub fn faces_left(&self) -> bool {
        self.animator.faces_left
    }

    pub fn pose(&self) -> Pose {
        self.animator.pose()
    }
}
