//! The enemy that sleeps until the player comes near, and then follows.

use super::{Actor, Input};
use crate::map::{Cell, Direction, Map, Search, Walker};

/// How near the player may come, in steps by path, before a chaser wakes.
const WAKING_DISTANCE: u32 = 8;
const REST_TICKS: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Chaser {
    actor: Actor,
    awake: bool,
    rest: u8,
    heading: Option<Direction>,
}

impl Chaser {
    pub(super) fn asleep(cell: Cell) -> Self {
        Self {
            actor: Actor::new(cell),
            awake: false,
            rest: 0,
            heading: None,
        }
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    pub fn is_awake(&self) -> bool {
        self.awake
    }

    /// The way to the next cell that it will be in, if the player stays put.
    pub fn heading(&self) -> Option<Direction> {
        self.heading
    }

    pub(super) fn search_key(self) -> Self {
        Self {
            actor: self.actor.search_key(),
            heading: None,
            ..self
        }
    }

    /// `scent` is shared by all chasers, so that one search from the player serves them all.
    #[inline]
    pub(super) fn tick(&mut self, map: &Map, player: Cell, scent: &mut Search) {
        let cell = self.actor.cell();
        if !self.awake && cell.manhattan(player) > WAKING_DISTANCE {
            return;
        }
        scent.resume_from(player);
        self.awake = self.awake || scent.distance(map, cell, WAKING_DISTANCE).is_some();
        if !self.awake {
            return;
        }
        let mut way = |from: Cell| {
            scent.distance(map, from, u32::MAX)?;
            scent
                .way_back(from)
                .filter(|&way| map.is_passable(from.step(way), Walker::Enemy))
        };

        let mut input = Input::NONE;
        if self.actor.is_free() && self.rest > 0 {
            self.rest -= 1;
        } else if self.actor.is_free() {
            input.direction = way(cell);
            self.rest = if input.direction.is_some() {
                REST_TICKS
            } else {
                0
            };
        }
        self.actor.tick(input, |_| true);
        self.heading = if self.actor.is_leaving_cell() {
            Some(self.actor.direction())
        } else {
            way(self.actor.cell())
        };
    }
}
