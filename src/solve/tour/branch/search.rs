//! The search that closes the gap between a relaxation's bound and the best tour.
//!
//! A *node* of the search is the relaxation with some links fixed in or out, and the *root* is the
//! node with none. At each node, cuts raise the bound. If that still leaves room for a shorter
//! tour, a link that is partly used is fixed first one way and then the other, which makes two
//! *branches*. To choose that link, a few are given a short *trial* both ways.
//!
//! In the relaxation of the streets, read "a use of a street" for "a link".

use rustc_hash::FxHashMap;

use super::relaxation::Relaxation;
use crate::solve::{
    budget::Budget,
    tour::{
        best_tour::{BestTour, LEAST_SAVING},
        lp::{LpCheckpoint, LpStatus},
        ranking::ranked,
    },
};

/// How many links get a trial before one is chosen to branch on, and for how many pivots.
const TRIALS: usize = 8;
const TRIAL_PIVOTS: usize = 20;
/// A link whose value is within this of 0 or 1 is not branched on.
const NEARLY_WHOLE: f64 = 1e-4;
/// Before any trial, fixing a link is expected to gain this times the square root of its length.
const HOPED_GAIN: f64 = 0.3;
/// A difference between bounds that is smaller than this may be only a rounding error.
const MARGIN: f64 = 0.01;

/// A round of cuts *stalls* unless it closes this share of the gap.
const PROGRESS: f64 = 0.05;
/// How many rounds in a row may stall. Ties are so common on a grid that the root's bound often
/// stands still for a while before it moves.
const ROOT_PATIENCE: usize = 8;
const BRANCH_PATIENCE: usize = 2;

/// The values of a link that is fixed out of the tour, and into it.
const OUT: f64 = 0.0;
const IN: f64 = 1.0;

/// Looks for tours of at most `goal` moves, and offers them to `best`. Returns a bound on those
/// tours of `relaxation` that are shorter than the best.
pub(in crate::solve::tour) fn search(
    relaxation: &mut impl Relaxation,
    goal: u32,
    best: &BestTour,
    budget: &mut Budget,
) -> f64 {
    let mut brancher = Brancher {
        relaxation,
        best,
        goal,
        records: FxHashMap::default(),
    };
    let bound = brancher.explore(0, 0.0, budget);
    // Links were ruled out only for this goal, so nothing is known beyond the next.
    bound.min(f64::from(goal + LEAST_SAVING))
}

/// The bound that solving a node has reached.
struct NodeBound {
    bound: f64,
    /// Whether the relaxation stands at its optimum.
    is_solved: bool,
}

/// A link's column, and the bounds that its trial gave.
#[derive(Clone, Copy)]
struct LinkTrial {
    column: usize,
    bound_out: f64,
    bound_in: f64,
}

/// How many trials a link has had, and how much they raised the bound in all.
#[derive(Clone, Copy, Default)]
struct TrialRecord {
    count: u32,
    gain_out: f64,
    gain_in: f64,
}

struct Brancher<'a, R: Relaxation> {
    goal: u32,
    relaxation: &'a mut R,
    best: &'a BestTour<'a>,
    records: FxHashMap<R::Column, TrialRecord>,
}

impl<R: Relaxation> Brancher<'_, R> {
    /// A bound above this rules out every tour that is within the goal and shorter than the best.
    fn cutoff(&self) -> f64 {
        f64::from(self.goal.min(self.best.length() - LEAST_SAVING)) + MARGIN
    }

    /// Whether a node with this bound is still worth work.
    fn is_open(&self, bound: f64, budget: &Budget) -> bool {
        bound <= self.cutoff() && !self.best.ends_search(budget)
    }

    /// Searches the tours that the fixed links allow, of which none is shorter than `known_bound`.
    /// Returns a bound on those that it did not get to rule out.
    fn explore(&mut self, depth: usize, known_bound: f64, budget: &mut Budget) -> f64 {
        let NodeBound {
            mut bound,
            is_solved,
        } = self.tighten(depth == 0, known_bound, budget);
        if !is_solved || !self.is_open(bound, budget) {
            return bound;
        }
        self.relaxation.share(self.best, budget);
        let fixed = self.fix_costly_links(budget);
        match self.choose_link(budget) {
            Some(trial) => bound = self.branch(trial, depth, bound, budget),
            None => self.offer_whole_tour(),
        }
        for column in fixed {
            self.relaxation.lp().release(column);
        }
        bound
    }

    /// Explores with a link fixed each way, the more promising first. Returns the lesser bound.
    fn branch(&mut self, trial: LinkTrial, depth: usize, bound: f64, budget: &mut Budget) -> f64 {
        let mut branches = [(OUT, trial.bound_out), (IN, trial.bound_in)];
        if trial.bound_in <= trial.bound_out {
            branches.reverse();
        }
        let mut lowest = f64::INFINITY;
        for (value, trial_bound) in branches {
            self.relaxation.lp().fix(trial.column, value);
            let branch_bound = self.explore(depth + 1, bound.max(trial_bound), budget);
            lowest = lowest.min(branch_bound);
        }
        self.relaxation.lp().release(trial.column);
        lowest
    }

    /// Solves the relaxation for at most `max_pivots`, and returns the bound that it reached.
    fn solve(&mut self, max_pivots: usize, budget: &mut Budget) -> NodeBound {
        let cutoff = self.cutoff();
        let status = self.relaxation.lp().solve(max_pivots, cutoff, budget);
        let bound = match status {
            LpStatus::Infeasible => f64::INFINITY,
            LpStatus::Optimal | LpStatus::Unfinished => self.relaxation.lp().lower_bound(budget),
        };
        NodeBound {
            bound,
            is_solved: status == LpStatus::Optimal,
        }
    }

    /// Solves the relaxation and adds cuts, again and again while that pays.
    fn tighten(&mut self, is_root: bool, mut bound: f64, budget: &mut Budget) -> NodeBound {
        let patience = if is_root {
            ROOT_PATIENCE
        } else {
            BRANCH_PATIENCE
        };
        let mut bound_at_last_progress = bound;
        let mut stalls = 0;
        while self.is_open(bound, budget) {
            let latest = self.solve(usize::MAX, budget);
            bound = bound.max(latest.bound);
            if !latest.is_solved || bound > self.cutoff() {
                break;
            }
            if is_root {
                // At the root nothing is ever released, so links that are ruled out can go for
                // good.
                let room = self.cutoff() - latest.bound;
                self.relaxation.lp().remove_costly_columns(room.max(MARGIN));
            }

            let gap = self.cutoff() - bound_at_last_progress;
            if bound > bound_at_last_progress + gap * PROGRESS {
                bound_at_last_progress = bound;
                stalls = 0;
            } else {
                stalls += 1;
            }
            if !self.relaxation.add_cuts(stalls < patience, budget) {
                return NodeBound {
                    bound,
                    is_solved: true,
                };
            }
        }
        NodeBound {
            bound,
            is_solved: false,
        }
    }

    /// Fixes each link whose change alone would close the gap, and returns their columns.
    fn fix_costly_links(&mut self, budget: &mut Budget) -> Vec<usize> {
        let gap = self.cutoff() - self.relaxation.lp().lower_bound(budget);
        self.relaxation.lp().fix_costly_columns(gap.max(MARGIN))
    }

    /// The partly used link whose trial raises the bound most both ways, if any is partly used.
    fn choose_link(&mut self, budget: &mut Budget) -> Option<LinkTrial> {
        let bound_before = self.relaxation.lp().lower_bound(budget);
        let checkpoint = self.relaxation.lp().checkpoint(budget);
        let columns = self.relaxation.lp().fractional_columns(NEARLY_WHOLE);
        let by_promise = ranked(&columns, |&column| -self.promise(column));
        let columns: Vec<usize> = by_promise.copied().take(TRIALS).collect();

        let mut chosen = None;
        let mut top_score = 0.0;
        for column in columns {
            let trial = LinkTrial {
                column,
                bound_out: self.try_value(column, OUT, &checkpoint, budget),
                bound_in: self.try_value(column, IN, &checkpoint, budget),
            };
            let score = self.record(trial, bound_before);
            if score > top_score {
                chosen = Some(trial);
                top_score = score;
            }
        }
        chosen
    }

    /// A guess at how well a link would do in a trial, from its value and its earlier trials.
    fn promise(&mut self, column: usize) -> f64 {
        let link = self.relaxation.lp().columns()[column];
        let record = self.records.get(&link).copied().unwrap_or_default();
        // The hope counts as one more trial, so that an untried link gets its turn.
        let hope = self.relaxation.lp().cost(column).abs().sqrt() * HOPED_GAIN;
        self.relaxation.lp().fraction(column) * (record.gain_out + hope) * (record.gain_in + hope)
            / f64::from(record.count + 1).powi(2)
    }

    /// The bound after a few pivots with a column fixed. It then goes back to `checkpoint`.
    fn try_value(
        &mut self,
        column: usize,
        value: f64,
        checkpoint: &LpCheckpoint,
        budget: &mut Budget,
    ) -> f64 {
        self.relaxation.lp().fix(column, value);
        let bound = self.solve(TRIAL_PIVOTS, budget).bound;
        self.relaxation.lp().restore(checkpoint, budget);
        bound
    }

    /// Adds a trial to its link's record, and returns its score: the product of its two gains.
    fn record(&mut self, trial: LinkTrial, bound_before: f64) -> f64 {
        // A branch that is ruled out has gained all that there is, however high its bound.
        let ceiling = self.cutoff() + 1.0;
        let gain = |bound: f64| (bound.min(ceiling) - bound_before).max(MARGIN);
        let link = self.relaxation.lp().columns()[trial.column];
        let record = self.records.entry(link).or_default();
        record.count += 1;
        record.gain_out += gain(trial.bound_out);
        record.gain_in += gain(trial.bound_in);
        gain(trial.bound_out) * gain(trial.bound_in)
    }

    /// Offers the last solution as a tour, which it is if it has no fraction and no subtour.
    fn offer_whole_tour(&self) {
        if let Some(tour) = self.relaxation.whole_tour() {
            self.best.offer(&tour);
        }
    }
}
