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
    is_awake: bool,
    /// The ticks of rest left before the next step.
    rest_ticks: u8,
    /// This is kept for drawing, and no rule reads it.
    heading: Option<Direction>,
}

/// A chaser as a snapshot keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct AwakeChaser {
    /// Which of the map's chasers this is, in reading order.
    pub(super) index: u32,
    pub(super) chaser: Chaser,
}

/// What decides the future of a chaser that is awake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) struct ChaserKey {
    index: u32,
    motion: Motion,
    rest_ticks: u8,
}

impl AwakeChaser {
    pub fn search_key(&self) -> ChaserKey {
        ChaserKey {
            index: self.index,
            motion: self.chaser.actor.motion(),
            rest_ticks: self.chaser.rest_ticks,
        }
    }
}

impl Chaser {
    pub(super) fn asleep(cell: Cell) -> Self {
        Self {
            actor: Actor::new(cell),
            is_awake: false,
            rest_ticks: 0,
            heading: None,
        }
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    pub fn is_awake(&self) -> bool {
        self.is_awake
    }

    /// The way to the next cell that it will be in, if the player stays put.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    /// Wakes the chaser if the player is near, and moves it if it is awake. All chasers share
    /// `distances`, so that one search from the player serves them all.
    #[inline]
    pub(super) fn tick(&mut self, map: &Map, player: Cell, distances: &mut Search) {
        let cell = self.actor.cell();
        // No path is shorter than the way through the walls, so a far sleeper needs no search.
        if !self.is_awake && cell.manhattan(player) > WAKING_DISTANCE {
            return;
        }
        distances.resume_from(player);
        if !self.is_awake {
            self.is_awake = distances.distance(map, cell, WAKING_DISTANCE).is_some();
        }
        if self.is_awake {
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
