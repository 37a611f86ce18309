//! The steps between every two points of interest.

use rustc_hash::FxHashMap;

use super::{Walk, walk::VISIT};
use crate::map::{Cell, CellSet, Map, Search, Walker};
use crate::solve::Budget;

/// Point 0 is the start and point 1 the exit; the coins follow. A route is a tour of all the
/// points that closes with a free link from the exit to the start.
pub(super) const START: usize = 0;
pub(super) const EXIT: usize = 1;

pub(super) fn is_closing_link(a: usize, b: usize) -> bool {
    a + b == START + EXIT
}

/// Up to this many visits in all, one slow search does not cut the next short.
const SMALL_JOB: usize = 4_000_000;
const VISITS_BETWEEN_CHECKS: usize = 256;

pub(super) struct Distances {
    pub points: Vec<Cell>,
    table: Vec<u32>,
    /// How far each point's search got; `u32::MAX` if it found every point. Beyond both ends'
    /// reach, the table holds the length of some way, not of the shortest.
    reach: Vec<u32>,
}

impl Distances {
    /// The coins are numbered in the order in which `first` takes them.
    pub fn measure(map: &Map, from: Cell, first: &Walk, budget: &mut Budget) -> Self {
        let ends = [(from, 0), (map.exit(), first.moves())];
        let (points, along): (Vec<Cell>, Vec<u32>) =
            ends.into_iter().chain(first.coins.iter().copied()).unzip();
        let count = points.len();
        let mut table = Vec::with_capacity(count * count);
        along
            .iter()
            .for_each(|a| table.extend(along.iter().map(|b| a.abs_diff(*b))));
        let mut distances = Self {
            points,
            table,
            reach: vec![0; count],
        };

        let numbers: FxHashMap<Cell, usize> = distances
            .points
            .iter()
            .copied()
            .zip(0..)
            .skip(EXIT + 1)
            .collect();
        let mut coins = CellSet::new(map.width(), map.height());
        numbers.keys().for_each(|&coin| coins.insert(coin));
        let mut search = Search::new(map, Walker::Collecting);
        let assured = if budget.can_afford(SMALL_JOB * VISIT) {
            SMALL_JOB
        } else {
            0
        };
        for point in 0..count {
            search.start(distances.points[point]);
            // An even share of what is left: on a huge map each point learns at least its neighbours.
            budget.stage(1.0 / (count - point) as f64, |budget| {
                let (mut missing, mut visits) = (numbers.len(), 0);
                while let Some((cell, steps)) = search.visit(map).filter(|_| missing > 0) {
                    if coins.contains(cell) {
                        distances.set(point, numbers[&cell], steps);
                        missing -= 1;
                    }
                    visits += 1;
                    budget.spend(VISIT);
                    if visits % VISITS_BETWEEN_CHECKS == 0
                        && visits * count > assured
                        && budget.is_spent()
                    {
                        distances.reach[point] = steps;
                        return;
                    }
                }
                distances.reach[point] = u32::MAX;
            });
        }
        distances.set(START, EXIT, 0);
        distances
    }

    fn set(&mut self, a: usize, b: usize, steps: u32) {
        let count = self.count();
        (self.table[a * count + b], self.table[b * count + a]) = (steps, steps);
    }

    pub fn count(&self) -> usize {
        self.points.len()
    }

    #[inline]
    pub fn get(&self, a: usize, b: usize) -> u32 {
        self.table[a * self.count() + b]
    }

    /// Never more than the true distance, and equal to it when either end's search finished.
    #[inline]
    pub fn at_least(&self, a: usize, b: usize) -> u32 {
        let floor = self.reach[a]
            .max(self.reach[b])
            .max(self.points[a].manhattan(self.points[b]));
        self.get(a, b).min(floor)
    }

    pub fn tour_length(&self, tour: &[usize]) -> u32 {
        tour.iter()
            .zip(tour.iter().cycle().skip(1))
            .map(|(&a, &b)| self.get(a, b))
            .sum()
    }

    /// The points that `point` is likeliest to be linked to, nearest first. Besides the very
    /// nearest, it has some in each direction, or a point in a cluster would never look outside it.
    pub fn neighbours(&self, point: usize) -> Vec<usize> {
        const NEAREST: usize = 6;
        const MOST: usize = 16;
        const IN_EACH_DIRECTION: usize = 2;
        let others =
            (0..self.count()).filter(|&other| other != point && !is_closing_link(point, other));
        let mut others: Vec<(u32, usize)> = others
            .map(|other| (self.get(point, other), other))
            .collect();
        let nearest = NEAREST.min(others.len());
        others.select_nth_unstable(nearest - 1);
        let (mut chosen, mut leaders) = (others[..nearest].to_vec(), Vec::new());
        for _ in 0..IN_EACH_DIRECTION {
            let mut left = others.clone();
            left.retain(|other| !leaders.contains(other));
            while let Some(&(steps, leader)) = left.iter().min().filter(|_| leaders.len() < MOST) {
                leaders.push((steps, leader));
                // Whatever is nearer to the leader than to us lies in the leader's direction.
                left.retain(|&(steps, other)| self.get(leader, other) >= steps && other != leader);
            }
        }
        chosen.extend(leaders);
        chosen.sort_unstable();
        chosen.dedup();
        chosen.into_iter().map(|(_, other)| other).collect()
    }
}
