//! The enemy that sleeps until the player comes near, and then follows.

use crate::{
    game::movement::{Actor, Motion},
    map::{Cell, Direction, Map, Search, Walker},
};

/// How near the player may come, in steps by path, before a chaser wakes.
const WAKING_DISTANCE: u32 = 8;
/// How long a chaser rests after each step.
const REST_TICKS: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chaser {
    actor: Actor,
    spawn: Cell,
    is_awake: bool,
    /// The ticks of rest left before the next step.
    rest_ticks: u8,
    /// This is kept for drawing, and no rule reads it.
    heading: Option<Direction>,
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
            heading: None,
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

    /// The way to the next cell that it will be in, if the player stays put.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    pub(in crate::game) fn search_key(&self) -> ChaserKey {
        ChaserKey {
            spawn: self.spawn,
            motion: self.actor.motion(),
            rest_ticks: self.rest_ticks,
        }
    }

    /// Whether it is at most `steps` from `player` by path. `distances` is the shared search.
    /// Every sleeper asks this on every tick, so a call would cost more than the usual answer.
    #[inline(always)]
    pub(super) fn is_within(
        &self,
        steps: u32,
        map: &Map,
        player: Cell,
        distances: &mut Search,
    ) -> bool {
        let cell = self.actor.cell();
        // No path is shorter than the way through the walls, so a far chaser needs no search.
        if cell.manhattan(player) > steps {
            return false;
        }
        distances.resume_from(player);
        distances.distance(map, cell, steps).is_some()
    }

    /// Wakes the chaser if the player is near, and moves it if it is awake. All chasers share
    /// `distances`, so that one search from the player serves them all.
    #[inline]
    pub(super) fn tick(&mut self, map: &Map, player: Cell, distances: &mut Search) {
        if !self.is_awake {
            self.is_awake = self.is_within(WAKING_DISTANCE, map, player, distances);
        }
        if self.is_awake {
            distances.resume_from(player);
            self.chase(map, distances);
        }
    }

    /// Takes turns at resting and at stepping toward the player.
    #[inline]
    fn chase(&mut self, map: &Map, distances: &mut Search) {
        let mut step = None;
        if self.actor.is_free() {
            if self.rest_ticks > 0 {
                self.rest_ticks -= 1;
            } else if let Some(direction) = way_to_player(self.actor.cell(), map, distances) {
                step = Some(direction);
                self.rest_ticks = REST_TICKS;
            }
        }
        self.actor.tick_unhindered(step);
        self.heading = match self.actor.motion().leaving_toward() {
            Some(direction) => Some(direction),
            None => way_to_player(self.actor.cell(), map, distances),
        };
    }
}

/// The first step of a shortest way from `cell` to the player, who is the origin of `distances`.
#[inline]
fn way_to_player(cell: Cell, map: &Map, distances: &mut Search) -> Option<Direction> {
    // Asking for the distance takes the search as far as this cell.
    distances.distance(map, cell, u32::MAX)?;
    let direction = distances.way_back(cell)?;
    // The player may be standing in the exit, where no enemy can follow.
    let can_enter = map.is_passable(cell.step(direction), Walker::Enemy);
    can_enter.then_some(direction)
}
