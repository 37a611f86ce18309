//! The enemy that walks to and fro.

use std::collections::HashMap;

use super::{Actor, Input, STEP_TICKS, Ticks, actor::IDLE_CYCLE};
use crate::map::{Cell, Direction, Map, Tile, Walker};

/// A straight run of open cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Line {
    first: Cell,
    /// Right or down.
    forward: Direction,
    /// The steps from its first cell to its last.
    steps: u32,
}

impl Line {
    fn through(map: &Map, cell: Cell, forward: Direction) -> Self {
        let end = |direction| {
            let mut end = cell;
            while map.is_passable(end.step(direction), Walker::Enemy) {
                end = end.step(direction);
            }
            end
        };
        let first = end(forward.opposite());
        Self { first, forward, steps: first.manhattan(end(forward)) }
    }

    fn cell(&self, index: u32) -> Cell {
        let (dx, dy) = self.forward.offset();
        Cell::new(self.first.x + dx as u32 * index, self.first.y + dy as u32 * index)
    }

    fn holds(&self, cell: Cell) -> bool {
        let index = self.first.manhattan(cell);
        index <= self.steps && self.cell(index) == cell
    }
}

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
            let (across, down) = (line_through(cell, Direction::Right), line_through(cell, Direction::Down));
            let line = if across.steps >= down.steps { across } else { down };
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
