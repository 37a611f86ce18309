//! The tour as a linear programme, called its *relaxation*.
//!
//! Each column is a link, used to a degree between 0 and 1. The first rows, one for each point, say
//! that the point has two links. The other rows are *cuts*, which forbid more and more of what no
//! real tour does. A *subtour* cut says that a *group* of points has fewer links within it than
//! points, so that it cannot be a loop of its own. A *half* cut, or zero-half cut, is some rows
//! added up, halved and rounded down, which whole tours still satisfy.

use super::{
    half_cuts::find_half_cuts,
    link::Link,
    subtours::{UsedLink, find_subtours},
};
use crate::solve::{
    budget::Budget,
    tour::{
        distances::{Distances, EXIT, START},
        lp::{LinearProgramme, Relation, Term},
    },
};

const LINKS_PER_POINT: u32 = 2;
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

/// The budget's steps for adding a cut: for each column and row there is, and each term it has.
const STEPS_PER_COLUMN: usize = 3;
const STEPS_PER_ROW: usize = 20;
const STEPS_PER_TERM: usize = 8;

/// The points of a subtour cut, in order. Every other row has none.
type PointGroup = Vec<usize>;

pub(super) struct Relaxation<'a> {
    pub lp: LinearProgramme<PointGroup, Link>,
    pub distances: &'a Distances,
}

impl<'a> Relaxation<'a> {
    /// A programme with a row for each point, and no links yet.
    pub fn new(distances: &'a Distances) -> Self {
        let mut lp = LinearProgramme::new();
        for _ in 0..distances.count() {
            lp.add_row(
                Vec::new(),
                Relation::Exactly,
                LINKS_PER_POINT,
                PointGroup::new(),
            );
        }
        Self { lp, distances }
    }

    /// For each point, the rows of the subtour cuts whose groups hold it, in order.
    pub fn subtour_rows_by_point(&self) -> Vec<Vec<usize>> {
        let mut rows = vec![Vec::new(); self.distances.count()];
        for (row, group) in self.lp.rows().iter().enumerate() {
            for &point in group {
                rows[point].push(row);
            }
        }
        rows
    }

    /// Gives each link a column. A half cut knows only the columns that there were when it was
    /// made, so all links are added before the first of those.
    pub fn add_links(&mut self, links: impl IntoIterator<Item = Link>) {
        let subtour_rows = self.subtour_rows_by_point();
        for link in links {
            let mut terms = vec![Term::new(link.low, 1), Term::new(link.high, 1)];
            for &row in &subtour_rows[link.low] {
                if subtour_rows[link.high].binary_search(&row).is_ok() {
                    terms.push(Term::new(row, 1));
                }
            }
            self.lp.add_column(terms, link.cost(self.distances), link);
        }
    }

    /// The links that the last solution uses, and how much.
    pub fn used_links(&self) -> impl Iterator<Item = UsedLink> {
        let links = self.lp.columns().iter().zip(self.lp.values());
        links
            .filter(|&(_, weight)| weight > UNUSED)
            .map(|(&link, weight)| UsedLink { link, weight })
    }

    /// The points in the order of the links that are mostly in use, if those lead to them all.
    pub fn whole_tour(&self) -> Option<Vec<usize>> {
        const MOSTLY_USED: f64 = 0.5;
        let points = self.distances.count();
        let mut linked = vec![Vec::new(); points];
        for UsedLink { link, weight } in self.used_links() {
            if weight > MOSTLY_USED {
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

    /// Forbids the last solution's loops that leave points out. Returns whether there were any.
    pub fn cut_subtours(&mut self, budget: &mut Budget) -> bool {
        let points = self.distances.count();
        let mut groups: Vec<PointGroup> = find_subtours(points, self.used_links(), budget)
            .into_iter()
            .map(|group| smaller_side(group, points))
            .collect();
        // Small groups make short rows, which are quick to work with.
        groups.sort_unstable_by(|a, b| a.len().cmp(&b.len()).then_with(|| a.cmp(b)));
        groups.dedup();
        groups.truncate(SUBTOUR_QUOTA.for_points(points));
        let found_any = !groups.is_empty();
        for group in groups {
            let limit = group.len() as u32 - 1;
            self.add_cut(self.links_within(&group), limit, group, budget);
        }
        found_any
    }

    /// Adds zero-half cuts that the last solution breaks. Returns whether there were any.
    pub fn cut_halves(&mut self, budget: &mut Budget) -> bool {
        let points = self.distances.count();
        let cuts = find_half_cuts(&self.lp, points, HALF_CUT_QUOTA.for_points(points), budget);
        let found_any = !cuts.is_empty();
        for cut in cuts {
            self.add_cut(cut.terms, cut.limit, PointGroup::new(), budget);
        }
        found_any
    }

    /// A term for each link that has both its ends in `group`.
    fn links_within(&self, group: &[usize]) -> Vec<Term> {
        let mut is_inside = vec![false; self.distances.count()];
        for &point in group {
            is_inside[point] = true;
        }
        let links = self.lp.columns().iter().enumerate();
        links
            .filter(|(_, link)| is_inside[link.low] && is_inside[link.high])
            .map(|(column, _)| Term::new(column, 1))
            .collect()
    }

    fn add_cut(&mut self, terms: Vec<Term>, limit: u32, group: PointGroup, budget: &mut Budget) {
        budget.spend(STEPS_PER_COLUMN * self.lp.columns().len());
        budget.spend(STEPS_PER_ROW * self.lp.rows().len());
        budget.spend(STEPS_PER_TERM * terms.len());
        self.lp.add_row(terms, Relation::AtMost, limit, group);
    }
}

/// The points of `group` or all the others, whichever are fewer. Both make the same cut.
fn smaller_side(mut group: Vec<usize>, points: usize) -> PointGroup {
    group.sort_unstable();
    if group.len() * 2 <= points {
        return group;
    }
    (0..points)
        .filter(|point| group.binary_search(point).is_err())
        .collect()
}
