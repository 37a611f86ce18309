//! The enemy that walks to and fro.

use std::collections::HashMap;

use super::{Actor, Input, Line, STEP_TICKS, Ticks, actor::IDLE_CYCLE};
use crate::map::{Cell, Direction, Map, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Patroller {
    actor: Actor,
    line: Line,
    /// Where on the line it starts.
    home: u32,
}

impl Patroller {
    pub(super) fn all(map: &Map) -> Vec<Self> {
        // The last line found in each row and column: a crowded one is measured once.
        let mut lines = HashMap::new();
        let mut line_through = |cell: Cell, forward: Direction| {
            let measure = || Line::through(map, cell, forward);
            let lane = (forward, if forward.is_vertical() { cell.x } else { cell.y });
            let line = lines.entry(lane).or_insert_with(measure);
            if !line.holds(cell) {
                *line = measure();
            }
            *line
        };
        let place = |cell| {
            let line = Line::choose(|forward| line_through(cell, forward));
            Self { actor: Actor::new(cell), line, home: line.first.manhattan(cell) }
        };
        map.grid().all(Tile::Patroller).iter().map(place).collect()
    }

    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    /// The way to the next cell that it will be in.
    pub fn heading(&self) -> Option<Direction> {
        let Line { first, forward, steps } = self.line;
        match first.manhattan(self.actor.cell()) {
            _ if steps == 0 => None,
            _ if self.actor.is_leaving_cell() => Some(self.actor.direction()),
            0 => Some(forward),
            index if index == steps || self.actor.direction() == forward.opposite() => {
                Some(forward.opposite())
            }
            _ => Some(forward),
        }
    }

    /// The ticks after which it is back as it was.
    pub(super) fn period(&self) -> Ticks {
        Ticks(u64::from(self.line.steps * 2).max(1) * u64::from(STEP_TICKS))
    }

    #[inline]
    pub(super) fn tick(&mut self) {
        let direction = if self.actor.is_free() { self.heading() } else { None };
        self.actor.tick(Input { direction, jump: false }, |_| true);
    }

    /// Where it is after `ticks`. It ignores the player, so undo needs no record of it.
    fn actor_at(&self, ticks: Ticks) -> Actor {
        let (steps, step_ticks) = (u64::from(self.line.steps), u64::from(STEP_TICKS));
        if steps == 0 || ticks.0 == 0 {
            let mut actor = Actor::new(self.line.cell(self.home));
            for _ in 0..ticks.0 % u64::from(IDLE_CYCLE) {
                actor.tick(Input::NONE, |_| true);
            }
            return actor;
        }
        // Stand it at the start of its latest step, and let the mover do the rest.
        let (steps_done, into_step) = ((ticks.0 - 1) / step_ticks, (ticks.0 - 1) % step_ticks + 1);
        let (index, direction) = match (u64::from(self.home) + steps_done) % (2 * steps) {
            outward if outward < steps => (outward, self.line.forward),
            back => (2 * steps - back, self.line.forward.opposite()),
        };
        let mut actor = Actor::new(self.line.cell(index as u32));
        for _ in 0..into_step {
            actor.tick(Input::walk(direction), |_| true);
        }
        actor
    }

    pub(super) fn rewind_to(&mut self, ticks: Ticks) {
        self.actor = self.actor_at(ticks);
    }
}
