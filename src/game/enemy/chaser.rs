//! The enemy that sleeps until the player comes near, and then follows.

use crate::{
    game::movement::{Actor, Motion},
    map::{Cell, Direction},
};

/// How long a chaser rests after each step.
const REST_TICKS: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chaser {
    actor: Actor,
    spawn: Cell,
    is_awake: bool,
    /// The ticks of rest left before the next step.
    rest_ticks: u8,
}

/// What decides the future of a chaser that is awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct ChaserKey {
    spawn: Cell,
    motion: Motion,
    rest_ticks: u8,
}

impl Chaser {
    pub(super) fn asleep(spawn: Cell) -> Self {
        Self {
            actor: Actor::new(spawn),
            spawn,
            is_awake: false,
            rest_ticks: 0,
        }
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    /// The cell in which it started, which tells it from every other enemy.
    pub fn spawn(&self) -> Cell {
        self.spawn
    }

    pub fn is_awake(&self) -> bool {
        self.is_awake
    }

    pub(in crate::game) fn search_key(&self) -> ChaserKey {
        ChaserKey {
            spawn: self.spawn,
            motion: self.actor.motion(),
            rest_ticks: self.rest_ticks,
        }
    }

    pub(super) fn wake(&mut self) {
        self.is_awake = true;
    }

    /// Whether it has finished its step and its rest, so that the next tick could begin a step.
    #[inline]
    pub(super) fn is_ready(&self) -> bool {
        self.rest_ticks == 0 && self.actor.is_free()
    }

    /// Takes turns at stepping and resting. A `step` may be given only when it is ready.
    #[inline]
    pub(super) fn tick(&mut self, step: Option<Direction>) {
        if step.is_some() {
            self.rest_ticks = REST_TICKS;
        } else if self.rest_ticks > 0 && self.actor.is_free() {
            self.rest_ticks -= 1;
        }
        self.actor.tick_unhindered(step);
    }
}
