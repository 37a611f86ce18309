//! The tour as a linear programme, called its *relaxation*.
//!
//! Each column is a link, used to a degree between 0 and 1. The first rows, one for each point, say
//! that the point has two links. The other rows are cuts, which forbid more and more of what no
//! real tour does.

use super::{cut::Cut, half_cuts::find_half_cuts, parts::Part, subtours::find_groups};
use crate::solve::{
    budget::Budget,
    tour::{
        best_tour::BestTour,
        branch::{Relaxation, discount},
        distances::{Distances, EXIT, START},
        link::{Link, UsedLink},
        lp::{LinearProgramme, Term},
    },
};

const LINKS_PER_POINT: f64 = 2.0;
/// A link whose value is below this is not in use.
const UNUSED: f64 = 1e-6;

/// How many cuts of one kind are added at a time: a few, and more for a larger tour.
struct CutQuota {
    base: usize,
    points_per_extra_cut: usize,
}

impl CutQuota {
    fn for_points(&self, points: usize) -> usize {
        self.base + points / self.points_per_extra_cut
    }
}

const SUBTOUR_QUOTA: CutQuota = CutQuota {
    base: 10,
    points_per_extra_cut: 4,
};
const HALF_CUT_QUOTA: CutQuota = CutQuota {
    base: 5,
    points_per_extra_cut: 16,
};

/// The budget's steps for working out a link's coefficient in a cut, and for storing one.
const STEPS_PER_COEFFICIENT: usize = 2;
const STEPS_PER_TERM: usize = 15;

#[derive(Clone)]
pub(super) struct TourRelaxation<'a> {
    /// The row of a point has no cut.
    pub lp: LinearProgramme<Option<Cut>, Link>,
    pub distances: &'a Distances,
}

impl<'a> TourRelaxation<'a> {
    /// A programme with a row for each point, and only the closing link, which every tour has.
    pub fn new(distances: &'a Distances, budget: &mut Budget) -> Self {
        let mut lp = LinearProgramme::new();
        for _ in 0..distances.count() {
            lp.add_row(Vec::new(), LINKS_PER_POINT..=LINKS_PER_POINT, None);
        }
        let mut relaxation = Self { lp, distances };
        relaxation.add_link(Link::between(START, EXIT), budget);
        relaxation.lp.fix(0, 1.0);
        relaxation
    }

    /// Each cut, with the index of its row.
    pub fn cuts(&self) -> impl Iterator<Item = (usize, &Cut)> {
        let rows = self
            .lp
            .rows()
            .iter()
            .enumerate()
            .skip(self.distances.count());
        rows.filter_map(|(row, tag)| Some((row, tag.as_ref()?)))
    }

    /// A link's length, less its discount.
    pub fn cost(&self, link: Link) -> f64 {
        let points = self.distances.count();
        let length = self.distances.at_least(link.low, link.high);
        f64::from(length) - discount(link.low * points + link.high, points)
    }

    /// The links of `point` that have a column.
    pub fn links_at(&self, point: usize) -> impl Iterator<Item = Link> {
        let terms = self.lp.terms(point).iter();
        terms.map(|term| self.lp.columns()[term.index()])
    }

    /// Gives a link a column, unless it has one.
    pub fn add_link(&mut self, link: Link, budget: &mut Budget) {
        if self.links_at(link.low).any(|other| other == link) {
            return;
        }
        let mut terms = vec![Term::new(link.low, 1.0), Term::new(link.high, 1.0)];
        for (row, cut) in self.cuts() {
            let coefficient = cut.net_coefficient(link);
            if coefficient != 0.0 {
                terms.push(Term::new(row, coefficient));
            }
        }
        budget.spend(STEPS_PER_COEFFICIENT * self.lp.rows().len() + STEPS_PER_TERM * terms.len());
        self.lp.add_column(terms, self.cost(link), link);
    }

    fn add_cut(&mut self, cut: Cut, budget: &mut Budget) {
        let mut terms = Vec::new();
        for (column, &link) in self.lp.columns().iter().enumerate() {
            let coefficient = cut.net_coefficient(link);
            if coefficient != 0.0 {
                terms.push(Term::new(column, coefficient));
            }
        }
        budget
            .spend(STEPS_PER_COEFFICIENT * self.lp.columns().len() + STEPS_PER_TERM * terms.len());
        // No coefficient is negative before the rebates, so the slack is at most the whole limit.
        let limit = cut.net_limit();
        let range = limit - f64::from(cut.limit)..=limit;
        self.lp.add_row(terms, range, Some(cut));
    }

    /// The links that the last solution uses, and how much.
    fn used_links(&self) -> Vec<UsedLink> {
        let links = self.lp.columns().iter().zip(self.lp.values());
        links
            .filter(|&(_, weight)| weight > UNUSED)
            .map(|(&link, weight)| UsedLink { link, weight })
            .collect()
    }
}

impl Relaxation for TourRelaxation<'_> {
    type Row = Option<Cut>;
    type Column = Link;

    fn lp(&mut self) -> &mut LinearProgramme<Option<Cut>, Link> {
        &mut self.lp
    }

    fn share(&self, best: &BestTour, budget: &Budget) {
        // Sketches are for the breeder, which runs only on a second thread.
        if budget.allows_threads() {
            best.add_sketch(self.used_links());
        }
    }

    /// It always looks for subtours. Half cuts only raise the bound.
    fn add_cuts(&mut self, thorough: bool, budget: &mut Budget) -> bool {
        let points = self.distances.count();
        let used = self.used_links();
        let groups = find_groups(points, &used, budget);
        let mut cuts = groups.subtours;
        cuts.truncate(SUBTOUR_QUOTA.for_points(points));
        if thorough {
            let mut parts = Part::of_points(points, &used);
            for domino in &groups.dominoes {
                parts.extend(Part::of_cut(domino, &used));
            }
            budget.spend(STEPS_PER_COEFFICIENT * groups.dominoes.len() * used.len());
            let most = HALF_CUT_QUOTA.for_points(points);
            cuts.extend(find_half_cuts(points, &used, &parts, most, budget));
        }
        if cuts.is_empty() {
            return false;
        }
        self.lp.remove_idle_rows();
        for cut in cuts {
            self.add_cut(cut, budget);
        }
        true
    }

    /// The points in the order of the links that are mostly in use, if those lead to them all.
    fn whole_tour(&self) -> Option<Vec<usize>> {
        let points = self.distances.count();
        let mut linked = vec![Vec::new(); points];
        for used in self.used_links() {
            let link = used.link;
            if used.is_mostly_used() {
                linked[link.low].push(link.high);
                linked[link.high].push(link.low);
            }
        }
        let mut tour = vec![EXIT, START];
        let mut is_in_tour = vec![false; points];
        is_in_tour[EXIT] = true;
        is_in_tour[START] = true;
        let mut here = START;
        while tour.len() < points {
            here = *linked[here].iter().find(|&&next| !is_in_tour[next])?;
            is_in_tour[here] = true;
            tour.push(here);
        }
        Some(tour)
    }
}
