//! Working out where a patroller is from the time alone.

use rustc_hash::FxHashMap;

use super::{
    patrol_line::{Lane, PatrolLine},
    patroller::Patroller,
};
use crate::{
    game::{
        movement::{IDLE_CYCLE, STEP_TICKS},
        units::Ticks,
    },
    map::{Cell, Direction, Map, Tile},
};

/// A patroller's round. It ignores the player, so where it is follows from the time alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::game) struct Patrol {
    pub line: PatrolLine,
    /// How many steps along the line the patroller starts.
    start_index: u32,
}

impl Patrol {
    /// The round of every patroller on the map, in reading order.
    pub fn all(map: &Map) -> Vec<Self> {
        let mut lines = LineCache::default();
        let mut patrols = Vec::new();
        for cell in map.grid().all(Tile::Patroller).iter() {
            let across = lines.through(map, cell, Direction::Right);
            let down = lines.through(map, cell, Direction::Down);
            let line = PatrolLine::longer(across, down);
            patrols.push(Self {
                line,
                start_index: line.index_of(cell),
            });
        }
        patrols
    }

    /// The ticks after which the patroller is back as it was.
    pub fn period(&self) -> Ticks {
        let steps_there_and_back = u64::from(self.line.steps * 2);
        Ticks(steps_there_and_back.max(1) * u64::from(STEP_TICKS))
    }

    /// The patroller after this many ticks. It is stood at the start of its latest step, and then
    /// walks the rest, so that there is only one mover.
    pub fn at(&self, Ticks(ticks): Ticks) -> Patroller {
        let mut patroller;
        let ticks_to_walk;
        if self.line.steps == 0 || ticks == 0 {
            patroller = self.standing(self.start_index, self.line.forward);
            ticks_to_walk = ticks % u64::from(IDLE_CYCLE);
        } else {
            let earlier_steps = (ticks - 1) / u64::from(STEP_TICKS);
            patroller = self.after_steps(earlier_steps);
            ticks_to_walk = ticks - earlier_steps * u64::from(STEP_TICKS);
        }
        for _ in 0..ticks_to_walk {
            patroller.tick();
        }
        patroller
    }

    /// The cell in which the patroller finished its last whole step. It is at most one step from
    /// there, and this is far quicker than [`Self::at`].
    #[inline]
    pub fn cell_before_step(&self, Ticks(ticks): Ticks) -> Cell {
        if self.line.steps == 0 {
            return self.line.cell(0);
        }
        let whole_steps = ticks / u64::from(STEP_TICKS);
        self.after_steps(whole_steps).actor().cell()
    }

    /// The patroller as it stands after this many whole steps. Its line must have two cells or more.
    #[inline]
    fn after_steps(&self, steps: u64) -> Patroller {
        let line = self.line;
        let round = 2 * line.steps;
        let into_round = ((u64::from(self.start_index) + steps) % u64::from(round)) as u32;
        if into_round < line.steps {
            self.standing(into_round, line.forward)
        } else {
            self.standing(round - into_round, line.forward.opposite())
        }
    }

    /// The patroller as it stands `index` steps along its line, and means to go this `way`.
    fn standing(&self, index: u32, way: Direction) -> Patroller {
        let spawn = self.line.cell(self.start_index);
        Patroller::standing(spawn, self.line, index, way)
    }
}

/// The last line found in each row and column, so that a crowded line is measured only once.
#[derive(Default)]
struct LineCache(FxHashMap<Lane, PatrolLine>);

impl LineCache {
    /// The longest line through `cell` that runs in the direction `forward`.
    fn through(&mut self, map: &Map, cell: Cell, forward: Direction) -> PatrolLine {
        let lane = Lane::through(cell, forward);
        if let Some(&line) = self.0.get(&lane)
            && line.holds(cell)
        {
            return line;
        }
        let line = PatrolLine::through(map, cell, forward);
        self.0.insert(lane, line);
        line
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
