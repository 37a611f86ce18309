//! Branch and cut: closes the gap between the relaxation's bound and the best tour.

use rustc_hash::FxHashMap;

use super::{
    best::Best,
    bound::{Link, Relaxation},
    distances::{EXIT, START},
    simplex::Status,
};
use crate::solve::Budget;

/// How many links are tried out before one is chosen to branch on, and for how many pivots.
const CANDIDATES: usize = 8;
const TRIAL_PIVOTS: usize = 20;
/// How many rounds of cuts may pass without closing a twentieth of the gap. Ties are so common
/// on a grid that the bound often stands still for long before it moves.
const ROOT_PATIENCE: usize = 50;
const PATIENCE: usize = 2;

struct Search<'a, 'b> {
    relaxation: Relaxation<'a>,
    best: &'a Best<'a>,
    budget: &'a mut Budget<'b>,
    /// For each link that was tried out: how often, and the bound's gains at 0 and at 1 in all.
    record: FxHashMap<Link, (u32, [f64; 2])>,
}

pub(super) fn branch_and_cut<'a>(
    relaxation: Relaxation<'a>,
    best: &'a Best<'a>,
    budget: &'a mut Budget,
) {
    let outside = relaxation.bound_outside;
    let inside = Search {
        relaxation,
        best,
        budget,
        record: FxHashMap::default(),
    }
    .explore(0, 0.0);
    best.prove(inside.min(outside));
}

impl Search<'_, '_> {
    /// An objective above which there is no shorter tour.
    fn enough(&self) -> f64 {
        f64::from(self.best.length()) - 1.99
    }

    /// Searches the tours that the columns' bounds allow, of which none is shorter than `known`.
    /// Returns a bound on those that it did not get to rule out.
    fn explore(&mut self, depth: usize, known: f64) -> f64 {
        let (bound, solved) = self.tighten(depth, known);
        if !solved || !self.best.leaves_room(bound) {
            return bound;
        }
        let fixed = self.fix_costly_columns();
        let mut open = bound;
        if let Some((column, trials)) = self.choose_column() {
            let sides = if trials[1] <= trials[0] {
                [1, 0]
            } else {
                [0, 1]
            };
            open = f64::INFINITY;
            for side in sides {
                self.limit(column, side as f64, side as f64);
                open = open.min(self.explore(depth + 1, bound.max(trials[side])));
            }
            self.limit(column, 0.0, 1.0);
        } else {
            self.offer_whole_tour();
        }
        fixed
            .into_iter()
            .for_each(|column| self.limit(column, 0.0, 1.0));
        open
    }

    fn limit(&mut self, column: usize, low: f64, high: f64) {
        let variable = &mut self.relaxation.lp.state.columns[column];
        (variable.low, variable.high) = (low, high);
    }

    fn solve(&mut self, pivots: usize) -> (f64, Status) {
        let enough = self.enough();
        match self.relaxation.lp.solve(pivots, enough, self.budget) {
            Status::Infeasible => (f64::INFINITY, Status::Infeasible),
            status => (self.relaxation.lp.bound(self.budget), status),
        }
    }

    /// Adds cuts while they pay. Returns the bound, and whether the relaxation stands solved.
    fn tighten(&mut self, depth: usize, mut bound: f64) -> (f64, bool) {
        let patience = if depth == 0 { ROOT_PATIENCE } else { PATIENCE };
        let (mut last_gain, mut stalls) = (bound, 0);
        while self.best.leaves_room(bound) && !self.budget.is_spent() {
            let (objective, status) = self.solve(usize::MAX);
            bound = bound.max(objective);
            if status != Status::Optimal {
                break;
            }
            if depth == 0 {
                // At the root nothing is ever released, so ruled-out columns can go for good.
                self.fix_costly_columns();
                self.relaxation
                    .lp
                    .drop_unused(|_| false, |column| column.high == 0.0);
            }
            self.relaxation.drop_slack_cuts();
            if bound > last_gain + (self.enough() - last_gain) * 0.05 {
                (last_gain, stalls) = (bound, 0);
            } else {
                stalls += 1;
            }
            let halves = stalls < patience && self.relaxation.cut_halves(self.budget);
            if !self.relaxation.cut_subtours(self.budget) && !halves {
                return (bound, true);
            }
        }
        (bound, false)
    }

    /// Fixes each column whose reduced cost alone would close the gap, and returns them.
    fn fix_costly_columns(&mut self) -> Vec<usize> {
        let gap = self.enough() - self.relaxation.lp.bound(self.budget);
        let mut fixed = Vec::new();
        for (index, column) in self.relaxation.lp.state.columns.iter_mut().enumerate() {
            if !column.basic
                && column.low < column.high
                && column.reduced_cost.abs() > gap.max(0.01)
            {
                let value = f64::from(column.reduced_cost < 0.0);
                (column.low, column.high) = (value, value);
                fixed.push(index);
            }
        }
        fixed
    }

    /// The fractional column that raises the bound most both ways, with the bounds at 0 and at 1.
    fn choose_column(&mut self) -> Option<(usize, [f64; 2])> {
        let lp = &mut self.relaxation.lp;
        let base = lp.bound(self.budget);
        let state = lp.state.clone();
        let doubt = |column: usize| {
            state.columns[column]
                .value
                .min(1.0 - state.columns[column].value)
        };
        let mut columns: Vec<usize> = (0..lp.columns.len())
            .filter(|&column| doubt(column) > 1e-4)
            .collect();
        let promise = |column: usize| {
            let (a, b) = lp.columns[column].tag;
            // One that is untried is given the benefit of the doubt.
            let hope = f64::from(self.best.distances.get(a, b)).sqrt() * 0.3;
            let (trials, [down, up]) = self.record.get(&(a, b)).copied().unwrap_or_default();
            doubt(column) * (down + hope) * (up + hope) / f64::from(trials + 1).powi(2)
        };
        columns.sort_by(|&a, &b| promise(b).total_cmp(&promise(a)));

        let mut chosen = None;
        let mut top_score = 0.0;
        for column in columns.into_iter().take(CANDIDATES) {
            let trials = [0.0, 1.0].map(|side| {
                self.limit(column, side, side);
                let (bound, _) = self.solve(TRIAL_PIVOTS);
                self.relaxation.lp.state.restore(&state, self.budget);
                bound
            });
            let [down, up] = trials.map(|bound| (bound.min(self.enough() + 1.0) - base).max(0.01));
            let (count, gains) = self
                .record
                .entry(self.relaxation.lp.columns[column].tag)
                .or_default();
            (*count, *gains) = (*count + 1, [gains[0] + down, gains[1] + up]);
            if down * up > top_score {
                (chosen, top_score) = (Some((column, trials)), down * up);
            }
        }
        chosen
    }

    /// With no fractional column and no subtour, the links in use are a tour.
    fn offer_whole_tour(&self) {
        let points = self.best.distances.count();
        let mut linked = vec![Vec::new(); points];
        for (a, b, _) in self.relaxation.used().filter(|&(.., value)| value > 0.5) {
            linked[a].push(b);
            linked[b].push(a);
        }
        let mut tour = vec![EXIT, START];
        let mut seen = vec![false; points];
        tour.iter().for_each(|&point| seen[point] = true);
        while let Some(&next) = linked[tour[tour.len() - 1]]
            .iter()
            .find(|&&next| !seen[next])
        {
            seen[next] = true;
            tour.push(next);
        }
        if tour.len() == points {
            self.best.offer(&tour);
        }
    }
}
