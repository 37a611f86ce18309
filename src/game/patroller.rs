//! The enemy that walks to and fro.

use std::collections::HashMap;

use super::{Actor, Input, Line, STEP_TICKS, Ticks, actor::IDLE_CYCLE};
use crate::map::{Cell, Direction, Map, Tile};

/// A patroller's round. It ignores the player, so where it is follows from the time alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Patrol {
    pub line: Line,
    /// Where on the line it starts.
    home: u32,
}

impl Patrol {
    pub fn all(map: &Map) -> Vec<Self> {
        // The last line found in each row and column: a crowded one is measured once.
        let mut lines = HashMap::new();
        let mut line_through = |cell: Cell, forward: Direction| {
            let measure = || Line::through(map, cell, forward);
            let line = lines
                .entry(Line::lane_of(cell, forward))
                .or_insert_with(measure);
            if !line.holds(cell) {
                *line = measure();
            }
            *line
        };
        let place = |cell| {
            let line = Line::choose(|forward| line_through(cell, forward));
            Self {
                line,
                home: line.first.manhattan(cell),
            }
        };
        map.grid().all(Tile::Patroller).iter().map(place).collect()
    }

    /// The ticks after which it is back as it was.
    pub fn period(&self) -> Ticks {
        Ticks(u64::from(self.line.steps * 2).max(1) * u64::from(STEP_TICKS))
    }

    /// Stands the patroller at the start of its latest step, and lets the mover do the rest.
    pub fn at(&self, Ticks(ticks): Ticks) -> Patroller {
        let (line, steps, step_ticks) =
            (self.line, u64::from(self.line.steps), u64::from(STEP_TICKS));
        let (index, direction, rest) = if steps == 0 || ticks == 0 {
            (self.home.into(), None, ticks % u64::from(IDLE_CYCLE))
        } else {
            let rest = (ticks - 1) % step_ticks + 1;
            match (u64::from(self.home) + (ticks - 1) / step_ticks) % (2 * steps) {
                outward if outward < steps => (outward, Some(line.forward), rest),
                back => (2 * steps - back, Some(line.forward.opposite()), rest),
            }
        };
        let mut actor = Actor::new(line.cell(index as u32));
        for _ in 0..rest {
            actor.tick(
                Input {
                    direction,
                    jump: false,
                },
                |_| true,
            );
        }
        Patroller { actor, line }
    }
}

/// A patroller at one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Patroller {
    actor: Actor,
    line: Line,
}

impl Patroller {
    pub fn actor(&self) -> &Actor {
        &self.actor
    }

    /// The way to the next cell that it will be in.
    pub fn heading(&self) -> Option<Direction> {
        let Line {
            first,
            forward,
            steps,
        } = self.line;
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

    #[inline]
    pub(super) fn tick(&mut self) {
        let direction = if self.actor.is_free() {
            self.heading()
        } else {
            None
        };
        self.actor.tick(
            Input {
                direction,
                jump: false,
            },
            |_| true,
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::map::Rules;

    #[test]
    fn working_out_a_tick_agrees_with_walking_to_it() {
        let map = "111111111\n1PCE1X1X1\n111111101\n1X0X0X101\n1111111X1\n111111111\n";
        for patrol in Patrol::all(&Map::parse(map, Rules::BONUS).unwrap()) {
            let mut walked = patrol.at(Ticks(0));
            for tick in 1..500 {
                walked.tick();
                assert_eq!(walked, patrol.at(Ticks(tick)));
            }
        }
    }
}
