//! A *plan* of the map: places, and the *blocks* that lead from one to the next.
//!
//! A route is a walk along blocks, none of which it needs more than twice. There are two ways to
//! draw a plan. In a maze the floor itself will do. On open floor there would be far too many ways
//! round, so the blocks are the *direct* links: those that have no coin on any shortest way.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use crate::{
    map::{Cell, Direction, Map, Search, Walker},
    solve::{
        budget::Budget,
        tour::distances::{Distances, EXIT, START},
    },
};

/// With more direct links than this for each point, the coins do not lie in lines.
const MAX_LINKS_PER_POINT: f64 = 2.7;
/// A floor with more cells is too large, and one with more loops for each point is too open.
const MAX_FLOOR_CELLS: usize = 50_000;
const MAX_LOOPS_PER_POINT: usize = 2;

/// The budget's steps for asking whether one point lies behind another, and for a cell of floor.
const STEPS_PER_COMPARISON: usize = 2;
const STEPS_PER_CELL: usize = 50;

#[derive(Clone, Copy)]
pub(super) struct Block {
    /// Two places. If one is the start or the exit, it comes first.
    pub ends: [usize; 2],
    pub length: u32,
}

/// The first places are the points, which every route visits. It may pass the others by.
pub(super) struct Plan {
    pub places: usize,
    pub blocks: Vec<Block>,
}

impl Plan {
    /// The plan of direct links, unless some distance is not known, or there are too many.
    pub fn of_links(distances: &Distances, budget: &mut Budget) -> Option<Self> {
        if !distances.is_complete() {
            return None;
        }
        let places = distances.count();
        let mut plan = Self {
            places,
            blocks: Vec::new(),
        };
        for point in 0..places {
            plan.add_direct_links(distances, point, budget);
            let is_crowded = plan.blocks.len() as f64 > MAX_LINKS_PER_POINT * places as f64;
            if is_crowded || budget.is_spent() {
                return None;
            }
        }
        Some(plan)
    }

    /// Adds the direct links from `point` to higher points.
    fn add_direct_links(&mut self, distances: &Distances, point: usize, budget: &mut Budget) {
        let distance = |other: usize| distances.get(point, other);
        let mut left: Vec<usize> = distances.coins().filter(|&coin| coin != point).collect();
        while let Some(&nearest) = left.iter().min_by_key(|&&coin| distance(coin)) {
            if point < nearest {
                self.add(point, nearest, distance(nearest));
            }
            budget.spend(STEPS_PER_COMPARISON * left.len());
            left.retain(|&coin| distance(coin) < distance(nearest) + distances.get(nearest, coin));
        }
    }

    /// The plan with a place for each cell of the floor, unless that is too large or too open.
    pub fn of_floor(map: &Map, distances: &Distances, budget: &mut Budget) -> Option<Self> {
        let start = distances.cell(START);
        let floor = reachable_cells(map, start, budget)?;
        let mut plan = Self {
            places: distances.count(),
            blocks: Vec::new(),
        };
        let mut place_of_cell: FxHashMap<Cell, usize> = distances.coins_by_cell();
        for &cell in &floor {
            if let Entry::Vacant(vacant) = place_of_cell.entry(cell) {
                vacant.insert(plan.places);
                plan.places += 1;
            }
        }
        // A route may cross its first cell again, so that is a place apart from the start.
        plan.add(START, place_of_cell[&start], 0);
        for direction in Direction::ALL {
            if let Some(&beside) = place_of_cell.get(&map.exit().step(direction)) {
                plan.add(EXIT, beside, 1);
            }
        }
        for cell in &floor {
            // Looking only two ways finds each step once.
            for direction in [Direction::Right, Direction::Down] {
                if let Some(&beside) = place_of_cell.get(&cell.step(direction)) {
                    plan.add(place_of_cell[cell], beside, 1);
                }
            }
        }
        let loops = plan.blocks.len().saturating_sub(plan.places);
        (loops <= MAX_LOOPS_PER_POINT * distances.count()).then_some(plan)
    }

    fn add(&mut self, from: usize, to: usize, length: u32) {
        let ends = [from, to];
        self.blocks.push(Block { ends, length });
    }
}

/// The cells that a route can use while coins remain, unless there are too many.
fn reachable_cells(map: &Map, start: Cell, budget: &mut Budget) -> Option<Vec<Cell>> {
    let mut search = Search::new(map, Walker::Collecting);
    search.start(start);
    let mut cells = Vec::new();
    while let Some((cell, _)) = search.visit(map) {
        if cells.len() == MAX_FLOOR_CELLS {
            return None;
        }
        budget.spend(STEPS_PER_CELL);
        cells.push(cell);
    }
    Some(cells)
}
