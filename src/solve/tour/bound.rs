//! Lower bounds: a spanning tree at any size, and the linear relaxation of the tour where it fits.

use super::{
    best::Best,
    distances::{Distances, EXIT, START, is_closing_link},
    half_cuts,
    simplex::{Entries, Row, Simplex, Status},
    subtours,
};
use crate::solve::Budget;

/// A route joins all the points, so it is no shorter than the shortest tree that does.
pub(super) fn spanning_tree(distances: &Distances) -> u32 {
    let mut outside: Vec<(u32, usize)> = (EXIT + 1..distances.count())
        .map(|coin| (u32::MAX, coin))
        .collect();
    // The start and the exit are the route's ends, with one link each.
    let link = |end| {
        outside
            .iter()
            .map(|&(_, coin)| distances.at_least(end, coin))
            .min()
            .unwrap_or(0)
    };
    let mut total = link(START) + link(EXIT);
    let mut joined = outside.pop();
    while let Some((_, newest)) = joined {
        outside
            .iter_mut()
            .for_each(|(steps, coin)| *steps = distances.at_least(newest, *coin).min(*steps));
        joined = (0..outside.len())
            .min_by_key(|&index| outside[index].0)
            .map(|index| outside.swap_remove(index));
        total += joined.map_or(0, |(steps, _)| steps);
    }
    total
}

/// More links than this make each pivot too slow for any proof to finish.
const COLUMNS_PER_POINT: usize = 25;

/// Two points, the lower first.
pub(super) type Link = (usize, usize);

/// The tour as a linear programme. Each column is a link, used to a degree between 0 and 1. Each
/// point has two links, and cuts forbid more and more of what no real tour does.
pub(super) struct Relaxation<'a> {
    /// A row's tag is its group of points, if it keeps that group from being a loop of its own.
    pub lp: Simplex<Vec<usize>, Link>,
    best: &'a Best<'a>,
    points: usize,
    /// No tour that uses a link without a column is shorter than this.
    pub bound_outside: f64,
}

impl<'a> Relaxation<'a> {
    /// Solves it without half cuts, and gives a column to each link that a shorter tour could use.
    pub fn new(best: &'a Best<'a>, neighbours: &[Vec<usize>], budget: &mut Budget) -> Option<Self> {
        let points = best.distances.count();
        let mut this = Self {
            lp: Simplex::new(),
            best,
            points,
            bound_outside: f64::INFINITY,
        };
        (0..points).for_each(|_| {
            this.lp.add_row(
                Row {
                    entries: Vec::new(),
                    limit: 2,
                    tag: Vec::new(),
                },
                true,
            )
        });
        let tour = best.tour();
        let in_tour = tour
            .iter()
            .copied()
            .zip(tour.iter().copied().cycle().skip(1));
        let near = (0..points).flat_map(|a| neighbours[a].iter().take(6).map(move |&b| (a, b)));
        let mut links: Vec<Link> = in_tour
            .chain(near)
            .map(|(a, b)| (a.min(b), a.max(b)))
            .collect();
        links.sort_unstable();
        links.dedup();
        this.add_links(links);
        // The closing link sorts first, and every tour has it.
        this.lp.state.columns[0].low = 1.0;

        loop {
            let mut status = Status::Unfinished;
            for _ in 0..8 {
                status = this.lp.solve(usize::MAX, f64::INFINITY, budget);
                if status != Status::Optimal || !this.cut_subtours(budget) {
                    break;
                }
                status = Status::Unfinished;
            }
            let bound = this.lp.bound(budget);
            let gainful = this.links_cheaper_than(-1e-6, budget);
            best.prove(bound + gainful.iter().map(|(cost, _)| cost).sum::<f64>());
            if best.is_proven() || budget.is_spent() {
                return None;
            }
            if gainful.is_empty() && status == Status::Optimal {
                let mut useful =
                    this.links_cheaper_than(f64::from(best.length() - 2) - bound + 0.01, budget);
                let most = (points * COLUMNS_PER_POINT).max(5000);
                this.bound_outside = useful
                    .get(most)
                    .map_or(f64::INFINITY, |(cost, _)| bound + cost);
                useful.truncate(most);
                this.add_links(useful.into_iter().map(|(_, link)| link));
                return Some(this);
            }
            this.drop_slack_cuts();
            this.add_links(gainful.into_iter().take(points).map(|(_, link)| link));
        }
    }

    /// A little under the true length, and by a different amount for each link. On a grid many
    /// links tie, and ties would stall the simplex method.
    fn cost(&self, (a, b): Link) -> f64 {
        let scatter = ((a * self.points + b) as u64)
            .wrapping_mul(0x9e37_79b9_7f4a_7c15)
            .rotate_left(23)
            .wrapping_mul(0xbf58_476d_1ce4_e5b9)
            >> 48;
        f64::from(self.best.distances.at_least(a, b))
            - scatter as f64 / 65536.0 * 0.1 / self.points as f64
    }

    /// For each point, the rows of the groups that hold it.
    fn groups(&self) -> Vec<Vec<u32>> {
        let mut groups = vec![Vec::new(); self.points];
        (0..)
            .zip(&self.lp.rows)
            .for_each(|(index, row)| row.tag.iter().for_each(|&point| groups[point].push(index)));
        groups
    }

    fn add_links(&mut self, links: impl IntoIterator<Item = Link>) {
        let groups = self.groups();
        for (a, b) in links {
            let shared = groups[a]
                .iter()
                .copied()
                .filter(|row| groups[b].binary_search(row).is_ok());
            let entries = [a as u32, b as u32]
                .into_iter()
                .chain(shared)
                .map(|row| (row, 1))
                .collect();
            self.lp.add_column(self.cost((a, b)), entries, (a, b));
        }
    }

    /// The links without a column whose reduced cost is under `limit`, cheapest first.
    fn links_cheaper_than(&self, limit: f64, budget: &mut Budget) -> Vec<(f64, Link)> {
        let mut found = Vec::new();
        for (a, groups) in self.groups().iter().enumerate() {
            let mut prices: Vec<f64> = (0..self.points)
                .map(|b| self.lp.price(a) + self.lp.price(b))
                .collect();
            for &row in groups {
                let (members, price) =
                    (&self.lp.rows[row as usize].tag, self.lp.price(row as usize));
                members.iter().for_each(|&b| prices[b] += price);
                budget.spend(members.len());
            }
            for &(column, _) in &self.lp.rows[a].entries {
                prices[self.lp.columns[column as usize].tag.1] = f64::NEG_INFINITY;
            }
            let costs = (a + 1..self.points).map(|b| (self.cost((a, b)) - prices[b], (a, b)));
            found.extend(costs.filter(|&(cost, (a, b))| cost < limit && !is_closing_link(a, b)));
            budget.spend(4 * self.points);
        }
        found.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        budget.spend(50 * found.len());
        found
    }

    /// The links in use, and how much.
    pub fn used(&self) -> impl Iterator<Item = (usize, usize, f64)> + '_ {
        let links = self.lp.columns.iter().zip(&self.lp.state.columns);
        links
            .filter(|(_, variable)| variable.value > 1e-6)
            .map(|(column, variable)| (column.tag.0, column.tag.1, variable.value))
    }

    /// Forbids loops that leave points out. Returns whether there were any.
    pub fn cut_subtours(&mut self, budget: &mut Budget) -> bool {
        let mut groups = subtours::find(self.points, self.used(), budget);
        for group in &mut groups {
            group.sort_unstable();
            if group.len() * 2 > self.points {
                *group = (0..self.points)
                    .filter(|point| group.binary_search(point).is_err())
                    .collect();
            }
        }
        groups.sort_unstable_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
        groups.dedup();
        groups.truncate(self.points / 4 + 10);
        let any = !groups.is_empty();
        for group in groups {
            let mut inside = vec![false; self.points];
            group.iter().for_each(|&point| inside[point] = true);
            let links = (0..)
                .zip(&self.lp.columns)
                .filter(|(_, column)| inside[column.tag.0] && inside[column.tag.1]);
            self.add_cut(
                links.map(|(index, _)| (index, 1)).collect(),
                group.len() as u32 - 1,
                group,
                budget,
            );
        }
        any
    }

    /// Adds zero-half cuts. Returns whether there were any.
    pub fn cut_halves(&mut self, budget: &mut Budget) -> bool {
        let cuts = half_cuts::find(&self.lp, self.points, self.points / 16 + 5, budget);
        let any = !cuts.is_empty();
        cuts.into_iter()
            .for_each(|(entries, limit)| self.add_cut(entries, limit, Vec::new(), budget));
        any
    }

    fn add_cut(&mut self, entries: Entries, limit: u32, tag: Vec<usize>, budget: &mut Budget) {
        budget.spend(3 * self.lp.columns.len() + 20 * self.lp.rows.len() + 8 * entries.len());
        self.lp.add_row(
            Row {
                entries,
                limit,
                tag,
            },
            false,
        );
    }

    pub fn drop_slack_cuts(&mut self) {
        self.lp
            .drop_unused(|slack| slack.high > 0.0 && slack.value > 0.01, |_| false);
    }
}
