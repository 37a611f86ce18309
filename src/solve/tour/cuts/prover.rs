//! Raising the bound, first by cuts alone and then by searching for a tour within a goal.
//!
//! The *root* is the relaxation with no link fixed. It starts with a few short links, and gains the
//! cuts and the links that it needs until its bound stalls. The first *goal* is then the shortest
//! length that is not ruled out. Few links are cheap enough for a tour of that length, so the
//! search for one is small. It either finds the best tour, or raises the bound past the goal.

use super::{pricing::links_cheaper_than, relaxation::TourRelaxation};
use crate::solve::{
    budget::Budget,
    tour::{
        best_tour::{BestTour, LEAST_SAVING},
        branch::{Relaxation, search},
        distances::links_of,
        link::Link,
        lp::LpStatus,
    },
};

/// At first each point is linked to this many of its neighbours.
const FIRST_NEIGHBOURS: usize = 5;
/// A *pass* makes this many rounds of cuts, and then looks at the missing links.
const ROUNDS_PER_PASS: usize = 4;
/// A pass *stalls* unless it closes this share of the gap, or of `WIDE_GAP` if that is less.
const PROGRESS: f64 = 0.1;
const WIDE_GAP: f64 = 4.0;
/// The root gets no more cuts once this many passes in a row have stalled.
const PATIENCE: usize = 2;
/// A pass cannot be judged if missing links could still lower its bound by more than this.
const LARGE_DOUBT: f64 = 1.0;
/// The root has most of its links once the rest could lower its bound by no more than this share.
const DOUBT_SHARE: f64 = 0.02;
/// Each goal is about this many times as far above the bound as the one before was.
const STRIDE_GROWTH: u32 = 3;

/// More links than this make each pivot too slow for any proof to finish, unless the tour is small.
const MAX_LINKS_PER_POINT: usize = 25;
const LINKS_ALWAYS_ALLOWED: usize = 5000;
/// A link whose reduced cost is below this would lower the bound.
const GAINFUL: f64 = -1e-6;
/// A link that seems too costly by less than this is kept, in case of rounding errors.
const SAFETY_MARGIN: f64 = 0.01;

pub(in crate::solve::tour) struct Prover<'a> {
    best: &'a BestTour<'a>,
    root: TourRelaxation<'a>,
    /// The root's bound after its last pass.
    last_bound: f64,
    /// Whether that pass found most of the links that matter. Half cuts are wasted before then.
    has_most_links: bool,
    stalls: usize,
    /// Whether the root has all the cuts and links that it will get.
    is_root_done: bool,
}

impl<'a> Prover<'a> {
    pub fn new(best: &'a BestTour<'a>, neighbours: &[Vec<usize>], budget: &mut Budget) -> Self {
        let mut root = TourRelaxation::new(best.distances, budget);
        for (point, neighbours) in neighbours.iter().enumerate() {
            for &neighbour in neighbours.iter().take(FIRST_NEIGHBOURS) {
                root.add_link(Link::between(point, neighbour), budget);
            }
        }
        // The links of a tour make sure that there is a solution.
        for (a, b) in links_of(&best.tour()) {
            root.add_link(Link::between(a, b), budget);
        }
        Self {
            best,
            root,
            last_bound: 0.0,
            has_most_links: false,
            stalls: 0,
            is_root_done: false,
        }
    }

    /// Raises the bound of the best tour, and offers any shorter tour that turns up. If the budget
    /// runs out, the next run goes on from the same root.
    pub fn run(&mut self, budget: &mut Budget) {
        while !self.is_root_done && !self.best.ends_search(budget) {
            self.make_pass(budget);
        }
        let mut stride = 0;
        while !self.best.ends_search(budget) {
            let goal = (self.best.bound() + stride).min(self.best.length() - LEAST_SAVING);
            self.search_within(goal, budget);
            if self.best.bound() <= goal {
                return;
            }
            stride = stride * STRIDE_GROWTH + LEAST_SAVING;
        }
    }

    /// Gives the root more cuts and then more links, and raises the bound to what that shows.
    fn make_pass(&mut self, budget: &mut Budget) {
        let thorough = self.has_most_links;
        let has_more_cuts = self.solve_and_cut(thorough, budget);
        let bound = self.root.lp.lower_bound(budget);
        let gainful = links_cheaper_than(GAINFUL, &self.root, budget);
        // The missing links can lower the bound by no more than all their reduced costs together.
        let doubt: f64 = gainful.iter().map(|missing| -missing.reduced_cost).sum();
        self.best.raise_bound(bound - doubt);
        if budget.is_spent() {
            return;
        }

        let gap = f64::from(self.best.length()) - bound;
        let progress = bound - self.last_bound;
        if progress < PROGRESS * gap.min(WIDE_GAP) && doubt < LARGE_DOUBT {
            self.stalls += 1;
        } else if self.stalls < PATIENCE {
            self.stalls = 0;
        }
        self.last_bound = bound;
        self.has_most_links |= doubt < bound * DOUBT_SHARE || gainful.is_empty();
        self.is_root_done = thorough && !has_more_cuts && gainful.is_empty();
        for missing in gainful.iter().take(self.best.distances.count()) {
            self.root.add_link(missing.link, budget);
        }
    }

    /// Solves the root and, unless it has stalled, cuts it for a few rounds. Returns whether there
    /// may be more cuts worth making.
    fn solve_and_cut(&mut self, thorough: bool, budget: &mut Budget) -> bool {
        let mut rounds = 0;
        while self.root.lp.solve(usize::MAX, f64::INFINITY, budget) == LpStatus::Optimal {
            if thorough {
                self.root.share(self.best, budget);
            }
            if rounds == ROUNDS_PER_PASS {
                return true;
            }
            let is_over = self.stalls >= PATIENCE || self.best.is_proven();
            if is_over || !self.root.add_cuts(thorough, budget) {
                break;
            }
            rounds += 1;
        }
        false
    }

    /// Searches the links that a tour within `goal` could use, or as many of the cheapest as fit.
    fn search_within(&mut self, goal: u32, budget: &mut Budget) {
        let bound = self.root.lp.lower_bound(budget) - SAFETY_MARGIN;
        let room = f64::from(goal) - bound;
        let affordable = links_cheaper_than(room, &self.root, budget);
        let most = (self.best.distances.count() * MAX_LINKS_PER_POINT).max(LINKS_ALWAYS_ALLOWED);
        let bound_outside = match affordable.get(most) {
            Some(cheapest_left_out) => bound + cheapest_left_out.reduced_cost,
            None => f64::INFINITY,
        };
        let mut relaxation = self.root.clone();
        relaxation.lp.remove_costly_columns(room);
        for missing in affordable.iter().take(most) {
            relaxation.add_link(missing.link, budget);
        }
        let bound_inside = search(&mut relaxation, goal, self.best, budget);
        self.best.raise_bound(bound_inside.min(bound_outside));
    }
}
