//! The table of moves between every two *points*: the start, the exit and the coins.
//!
//! A breadth-first search from each point fills it in. On a huge map there may be no time to finish
//! those, and then a far pair of points has only an upper and a lower bound.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::{
    ripple::{Ripple, STEPS_PER_CELL},
    walk::Walk,
};
use crate::{
    map::{Cell, CellSet, Map},
    solve::budget::Budget,
};

/// The points are numbered: the start, the exit, and then the coins.
pub(super) const START: usize = 0;
pub(super) const EXIT: usize = 1;
pub(super) const FIRST_COIN: usize = 2;

/// Whether these are the start and the exit, whose free link closes a route into a tour.
pub(super) fn is_closing_link(a: usize, b: usize) -> bool {
    matches!((a, b), (START, EXIT) | (EXIT, START))
}

/// The searches may share this many visits even past their shares of the time, so that on a small
/// map one slow search does not cut the next short.
const SMALL_JOB_VISITS: usize = 4_000_000;
const VISITS_BETWEEN_CHECKS: usize = 1000;
/// Searches that visit fewer cells in all are over before a second thread would be of use.
const VISITS_FOR_A_THREAD: usize = 500_000;
/// The reach of a search that found every coin.
const EVERYWHERE: u32 = u32::MAX;

pub(super) struct Distances {
    /// The cell of each point.
    cells: Vec<Cell>,
    /// A row for each point, one after another.
    table: Vec<u32>,
    /// How far each point's search got. Beyond the reach of both its ends, a link's entry in the
    /// table is the length of some way, not of the shortest.
    reach: Vec<u32>,
}

impl Distances {
    /// Measures as much as the budget allows. The coins are numbered in the order in which
    /// `first_walk` takes them.
    pub fn measure(map: &Map, from: Cell, first_walk: &Walk, budget: &mut Budget) -> Self {
        let mut distances = Self::along_walk(from, map.exit(), first_walk);
        let finder = CoinFinder::new(map, &distances, budget);
        let count = distances.count();
        let Self {
            cells,
            table,
            reach,
        } = &mut distances;
        let mut rows: Vec<TableRow> = (cells.iter().zip(table.chunks_mut(count)).zip(reach))
            .map(|((&origin, moves), reach)| TableRow {
                origin,
                moves,
                reach,
            })
            .collect();
        let visits = count * map.width() as usize * map.height() as usize;
        if budget.allows_threads() && visits > VISITS_FOR_A_THREAD {
            let (ours, theirs) = rows.split_at_mut(count / 2);
            let mut their_budget = budget.clone();
            std::thread::scope(|scope| {
                scope.spawn(|| finder.fill(theirs, &mut their_budget));
                finder.fill(ours, budget);
            });
        } else {
            finder.fill(&mut rows, budget);
        }
        distances.agree_both_ways();
        distances.set(START, EXIT, 0);
        distances
    }

    /// Gives each link the shorter of the lengths that its two ends found.
    fn agree_both_ways(&mut self) {
        // A few columns at a time stay in the processor's cache, which a whole row's would not.
        const COLUMNS: usize = 16;
        for first in (0..self.count()).step_by(COLUMNS) {
            for a in first..self.count() {
                for b in first..a.min(first + COLUMNS) {
                    self.set(a, b, self.get(a, b).min(self.get(b, a)));
                }
            }
        }
    }

    /// A first table, of the moves that `walk` makes between each two points.
    fn along_walk(start: Cell, exit: Cell, walk: &Walk) -> Self {
        let mut cells = vec![start, exit];
        let mut arrivals = vec![0, walk.moves()];
        for &(coin, moves) in &walk.coins {
            cells.push(coin);
            arrivals.push(moves);
        }
        let mut table = Vec::with_capacity(cells.len().pow(2));
        for arrival in &arrivals {
            table.extend(arrivals.iter().map(|&other| arrival.abs_diff(other)));
        }
        let reach = vec![0; cells.len()];
        Self {
            cells,
            table,
            reach,
        }
    }

    fn set(&mut self, a: usize, b: usize, moves: u32) {
        let count = self.count();
        self.table[a * count + b] = moves;
        self.table[b * count + a] = moves;
    }

    /// How many points there are.
    pub fn count(&self) -> usize {
        self.cells.len()
    }

    /// The points that are coins.
    pub fn coins(&self) -> Range<usize> {
        FIRST_COIN..self.count()
    }

    pub fn cell(&self, point: usize) -> Cell {
        self.cells[point]
    }

    /// The point of each cell that holds a coin.
    pub fn coins_by_cell(&self) -> FxHashMap<Cell, usize> {
        self.coins().map(|coin| (self.cell(coin), coin)).collect()
    }

    /// The length of the shortest known way between two points.
    #[inline]
    pub fn get(&self, a: usize, b: usize) -> u32 {
        self.table[a * self.count() + b]
    }

    /// A length that is never more than the true distance, and equal to it if the search from
    /// either end got that far.
    #[inline]
    pub fn at_least(&self, a: usize, b: usize) -> u32 {
        // A search notes only coins, so its reach says nothing of the start or the exit.
        let searched = if a.min(b) < FIRST_COIN {
            self.reach[a.min(b)]
        } else {
            self.reach[a].max(self.reach[b])
        };
        let without_walls = self.cells[a].manhattan(self.cells[b]);
        self.get(a, b).min(searched.max(without_walls))
    }

    /// Whether every entry is the true distance.
    pub fn is_complete(&self) -> bool {
        self.reach.iter().all(|&reach| reach == EVERYWHERE)
    }

    pub fn tour_length(&self, tour: &[usize]) -> u32 {
        links_of(tour).map(|(a, b)| self.get(a, b)).sum()
    }
}

/// Each point of a tour with the one after it, and the last with the first.
pub(super) fn links_of(tour: &[usize]) -> impl Iterator<Item = (usize, usize)> {
    let following = tour.iter().cycle().skip(1);
    tour.iter().copied().zip(following.copied())
}

/// The part of the table that the search from one point fills in.
struct TableRow<'a> {
    origin: Cell,
    moves: &'a mut [u32],
    reach: &'a mut u32,
}

/// What the searches from all the points share.
struct CoinFinder<'a> {
    map: &'a Map,
    coins: CellSet,
    points: FxHashMap<Cell, usize>,
    /// Each search may make this many visits, even past its share of the budget.
    assured_visits: usize,
}

impl<'a> CoinFinder<'a> {
    fn new(map: &'a Map, distances: &Distances, budget: &Budget) -> Self {
        let mut coins = CellSet::new(map.width(), map.height());
        for coin in distances.coins() {
            coins.insert(distances.cell(coin));
        }
        let assured_visits = if budget.can_afford(SMALL_JOB_VISITS * STEPS_PER_CELL) {
            SMALL_JOB_VISITS / distances.count()
        } else {
            0
        };
        Self {
            map,
            coins,
            points: distances.coins_by_cell(),
            assured_visits,
        }
    }

    /// Searches from the point of each row in turn.
    fn fill(&self, rows: &mut [TableRow], budget: &mut Budget) {
        let mut ripple = Ripple::new(self.map, &self.coins);
        let count = rows.len();
        for (index, row) in rows.iter_mut().enumerate() {
            // With an even share of what is left, each point learns at least of the coins near it.
            let share = 1.0 / (count - index) as f64;
            ripple.start(row.origin);
            *row.reach = budget.stage(share, |budget| {
                self.find_coins(&mut ripple, row.moves, budget)
            });
        }
    }

    /// Enters the distance to each coin that `ripple` finds, and returns how far it got.
    fn find_coins(&self, ripple: &mut Ripple, moves: &mut [u32], budget: &mut Budget) -> u32 {
        let mut missing = self.points.len();
        let mut next_check = self.assured_visits.max(VISITS_BETWEEN_CHECKS);
        loop {
            for coin in ripple.coins_in_ring() {
                moves[self.points[&coin]] = ripple.radius();
                missing -= 1;
            }
            if missing == 0 || ripple.has_died_out() {
                return EVERYWHERE;
            }
            if ripple.area() > next_check {
                if budget.is_spent() {
                    return ripple.radius();
                }
                next_check = ripple.area() + VISITS_BETWEEN_CHECKS;
            }
            ripple.spread(budget);
        }
    }
}
