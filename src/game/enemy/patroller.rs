//! The enemy that walks to and fro.

use super::patrol_line::PatrolLine;
use crate::{
    game::movement::Actor,
    map::{Cell, Direction},
};

/// A patroller at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patroller {
    actor: Actor,
    spawn: Cell,
    line: PatrolLine,
    /// The way of its latest step, which it keeps to until the line ends.
    way: Direction,
}

impl Patroller {
    /// A patroller that stands `index` steps along `line`, and means to go this `way`.
    pub(super) fn standing(spawn: Cell, line: PatrolLine, index: u32, way: Direction) -> Self {
        Self {
            actor: Actor::new(line.cell(index)),
            spawn,
            line,
            way,
        }
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    /// The cell in which it started, which tells it from every other enemy.
    pub fn spawn(&self) -> Cell {
        self.spawn
    }

    /// The way of its latest step or, before any, the way that its line runs.
    pub fn way(&self) -> Direction {
        self.way
    }

    /// The way to the next cell that it will be in. On a line of one cell there is none.
    pub fn heading(&self) -> Option<Direction> {
        if self.line.steps == 0 {
            return None;
        }
        let index = self.line.index_of(self.actor.cell());
        if index == 0 {
            Some(self.line.forward)
        } else if index == self.line.steps {
            Some(self.line.forward.opposite())
        } else {
            Some(self.way)
        }
    }

    /// Goes on with its step, or begins the next.
    #[inline]
    pub(super) fn tick(&mut self) {
        let mut step = None;
        if self.actor.is_free()
            && let Some(heading) = self.heading()
        {
            self.way = heading;
            step = Some(heading);
        }
        self.actor.tick_unhindered(step);
    }
}
