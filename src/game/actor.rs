//! The one mover that the player and every enemy share.

use super::{
    CELL, Input, Position,
    jump::{Jump, Phase},
};
use crate::map::{Cell, Direction};

/// Steps are counted in thirds of a pixel, so that the slow glide in the air is a whole number.
const UNITS_PER_PIXEL: u8 = 3;
const STEP: u8 = CELL as u8 * UNITS_PER_PIXEL;
const SPEED: u8 = 4 * UNITS_PER_PIXEL;
const VERTICAL_AIR_SPEED: u8 = SPEED / 3;
/// How far into a step the actor's cell changes.
const COMMIT: u8 = 44 * UNITS_PER_PIXEL;
/// How long a step on the ground takes.
pub const STEP_TICKS: u8 = STEP / SPEED;

const FRAMES: u8 = 4;
const RUN_CYCLE: u8 = 16;
/// How long each frame of the idle animation shows.
pub const IDLE_FRAME_TICKS: u8 = 6;
pub(super) const IDLE_CYCLE: u8 = FRAMES * IDLE_FRAME_TICKS;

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

/// What one tick did to an actor.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Motion {
    pub entered_cell: bool,
    pub bumped: bool,
    pub took_off: bool,
    pub landed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Actor {
    cell: Cell,
    direction: Direction,
    faces_left: bool,
    /// Units covered of the step under way; 0 between steps.
    progress: u8,
    jump: Jump,
    running: bool,
    /// Ticks left of running in place after a refused step.
    stall: u8,
    /// The tick within the run or idle cycle.
    counter: u8,
}

impl Actor {
    pub fn new(cell: Cell) -> Self {
        Self {
            cell,
            direction: Direction::Right,
            faces_left: false,
            progress: 0,
            jump: Jump::NONE,
            running: false,
            stall: 0,
            counter: 0,
        }
    }

    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The way it last stepped or tried to.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub fn faces_left(&self) -> bool {
        self.faces_left
    }

    /// The top left corner of its shadow's cell-sized box.
    pub fn position(&self) -> Position {
        let glided = i32::from(self.progress / UNITS_PER_PIXEL);
        let ahead = if self.progress >= COMMIT {
            glided - CELL
        } else {
            glided
        };
        let (corner, (dx, dy)) = (Position::from(self.cell), self.direction.offset());
        Position {
            x: corner.x + dx * ahead,
            y: corner.y + dy * ahead,
        }
    }

    /// Pixels above the floor.
    pub fn height(&self) -> i32 {
        self.jump.height()
    }

    pub fn pose(&self) -> Pose {
        match self.jump.phase() {
            Phase::TakeOff => Pose::Crouch,
            Phase::Rising => Pose::Rise,
            Phase::Dropping => Pose::Drop,
            Phase::Landing => Pose::Land,
            Phase::None if self.running => Pose::Run(self.counter / (RUN_CYCLE / FRAMES)),
            Phase::None => Pose::Idle(self.counter / IDLE_FRAME_TICKS),
        }
    }

    pub fn is_grounded(&self) -> bool {
        !self.jump.phase().is_airborne()
    }

    /// Whether the next tick reads input: not mid-step, in take-off or in landing.
    pub fn is_free(&self) -> bool {
        self.progress == 0 && !self.jump.next().phase().holds_still()
    }

    /// Whether no step or jump is under way, so that the next tick could begin either.
    pub fn is_settled(&self) -> bool {
        self.progress == 0 && self.jump.next() == Jump::NONE
    }

    /// Whether a step is under way that has not yet changed its cell.
    pub(super) fn is_leaving_cell(&self) -> bool {
        (1..COMMIT).contains(&self.progress)
    }

    /// The same, less all that only shows.
    pub(super) fn search_key(self) -> Self {
        let direction = if self.progress > 0 {
            self.direction
        } else {
            Direction::Right
        };
        let jump = if self.is_settled() {
            Jump::NONE
        } else {
            self.jump
        };
        Self {
            direction,
            jump,
            progress: self.progress,
            ..Self::new(self.cell)
        }
    }

    #[inline]
    pub(super) fn tick(&mut self, input: Input, can_enter: impl FnOnce(Cell) -> bool) -> Motion {
        let mut motion = Motion {
            took_off: input.jump && self.is_settled(),
            ..Motion::default()
        };
        let was_grounded = self.is_grounded();
        self.jump = if motion.took_off {
            Jump::START
        } else {
            self.jump.next()
        };
        motion.landed = !was_grounded && self.is_grounded();
        if self.jump.phase().holds_still() {
            (self.running, self.stall, self.counter) = (false, 0, 0);
            return motion;
        }

        let old_direction = self.direction;
        let mut gliding = self.progress > 0;
        if let Some(direction) = input.direction.filter(|_| !gliding) {
            self.turn(direction);
            gliding = can_enter(self.cell.step(direction));
            // Leaning on a wall is one bump, not one a tick.
            motion.bumped = !gliding && (self.stall == 0 || direction != old_direction);
            // A step that follows running in place sets off anew.
            self.running &= !gliding || self.stall == 0;
            self.stall = if gliding { 0 } else { RUN_CYCLE };
        }
        if gliding {
            motion.entered_cell = self.glide();
        }
        self.animate(gliding || self.stall > 0, self.direction != old_direction);
        self.stall = self.stall.saturating_sub(1);
        motion
    }

    fn turn(&mut self, direction: Direction) {
        self.direction = direction;
        if !direction.is_vertical() {
            self.faces_left = direction == Direction::Left;
        }
    }

    /// Returns whether this is the tick on which the cell changes.
    fn glide(&mut self) -> bool {
        let slow = self.direction.is_vertical() && !self.is_grounded();
        let reached = self.progress + if slow { VERTICAL_AIR_SPEED } else { SPEED };
        let commits = self.progress < COMMIT && reached >= COMMIT;
        if commits {
            self.cell = self.cell.step(self.direction);
        }
        self.progress = if reached >= STEP { 0 } else { reached };
        commits
    }

    fn animate(&mut self, running: bool, turned: bool) {
        let cycle = if running { RUN_CYCLE } else { IDLE_CYCLE };
        let restarts = running != self.running || turned || self.counter + 1 == cycle;
        self.counter = if restarts { 0 } else { self.counter + 1 };
        self.running = running;
    }
}
