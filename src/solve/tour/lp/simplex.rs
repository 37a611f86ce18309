//! The dual simplex method.
//!
//! One variable for each row is *basic*: the equations decide its value. Every other rests at its
//! cheaper bound, so no solution costs less than this one, but a basic variable may be out of its
//! bounds. A *pivot* puts one of those back on its bound, where it *leaves* the basis, and lets
//! another variable *enter*. Each pivot raises the objective, until all are within bounds.
//!
//! Every variable has two bounds, so any basis can start the method. That makes it cheap to solve
//! again after adding a row or fixing a column.

use super::{
    basis::{Basis, NEGLIGIBLE},
    matrix::{Matrix, Term},
    ratio_test::RatioTest,
    variables::{TOLERANCE, Variable, VariableId, Variables},
};
use crate::solve::budget::Budget;

const PIVOTS_BETWEEN_CHECKS: usize = 8;
/// An equation counts as impossible only if it is missed by this much.
const CLEAR_MISS: f64 = 1e-4;
/// The budget's steps for one pass over a column, and for a pivot's work on a basic variable.
const STEPS_PER_COLUMN: usize = 4;
const STEPS_PER_MEMBER: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LpStatus {
    Optimal,
    /// No values satisfy all the rows.
    Infeasible,
    /// It stopped early, or rounding errors left it unsure.
    Unfinished,
}

/// A basic variable that is out of its bounds.
#[derive(Clone, Copy)]
struct Leaving {
    position: usize,
    /// How far it is above its upper bound or, if negative, below its lower bound.
    excess: f64,
}

#[derive(Default)]
pub(super) struct Simplex {
    pub matrix: Matrix,
    pub variables: Variables,
    pub basis: Basis,
    /// How fast the leaving variable falls as each column rises. For the slacks, the leaving
    /// variable's row of the inverse says the same.
    effects: Vec<f64>,
}

impl Simplex {
    /// Pivots at most `max_pivots` times, and stops early once the objective is past `cutoff`.
    pub fn solve(&mut self, max_pivots: usize, cutoff: f64, budget: &mut Budget) -> LpStatus {
        let mut objective = self.lower_bound(budget);
        self.reset_values(budget);
        for pivots in 0..max_pivots {
            let Some(leaving) = self.choose_leaving() else {
                return LpStatus::Optimal;
            };
            if objective > cutoff || (pivots % PIVOTS_BETWEEN_CHECKS == 0 && budget.is_spent()) {
                break;
            }
            self.find_effects(leaving, budget);
            match self.choose_entering(leaving) {
                Some(entering) => objective += self.pivot(leaving, entering, budget),
                None if self.is_impossible(leaving) => return LpStatus::Infeasible,
                None => break,
            }
        }
        LpStatus::Unfinished
    }

    /// A cost that no solution is under. It pays each row's price for the row's whole limit, and
    /// then lets each variable take its cheaper bound. That holds for any prices at all, so the
    /// rounding errors of pivoting can weaken the bound but not falsify it.
    ///
    /// It also works out the columns' reduced costs afresh from those prices.
    pub fn lower_bound(&mut self, budget: &mut Budget) -> f64 {
        let columns = &mut self.variables.columns[..];
        for (variable, column) in columns.iter_mut().zip(&self.matrix.columns) {
            variable.reduced_cost = column.cost;
        }
        let mut paid_for_rows = 0.0;
        for (row, slack) in self.matrix.rows.iter().zip(&self.variables.slacks) {
            let price = -slack.reduced_cost;
            if price == 0.0 {
                continue;
            }
            paid_for_rows += price * f64::from(row.limit);
            for term in &row.terms {
                columns[term.index()].reduced_cost -= term.times(price);
            }
            budget.spend(row.terms.len());
        }
        let least_cost = |variable: &Variable| variable.least_times(variable.reduced_cost);
        paid_for_rows + self.variables.iter().map(least_cost).sum::<f64>()
    }

    /// Puts each variable outside the basis at its cheaper bound, and solves for the others.
    fn reset_values(&mut self, budget: &mut Budget) {
        let Variables { columns, slacks } = &mut self.variables;
        for variable in columns.iter_mut().chain(slacks.iter_mut()) {
            variable.value = if variable.is_basic {
                0.0
            } else {
                variable.cheaper_bound()
            };
        }
        let rows = self.matrix.rows.iter().zip(slacks.iter());
        let mut remainders: Vec<f64> = rows
            .map(|(row, slack)| f64::from(row.limit) - slack.value)
            .collect();
        for (column, variable) in self.matrix.columns.iter().zip(columns.iter()) {
            if variable.value != 0.0 {
                for term in &column.terms {
                    remainders[term.index()] -= term.times(variable.value);
                }
            }
        }
        self.basis.solve_for(&remainders, &mut self.variables);
        // This is about what the work above costs, in the budget's steps.
        budget.spend(remainders.len().pow(2) / 3 + STEPS_PER_COLUMN * self.matrix.columns.len());
    }

    /// The steepest edge rule: it picks the basic variable that is farthest out of bounds,
    /// measured against the length of its row of the inverse.
    fn choose_leaving(&self) -> Option<Leaving> {
        let mut chosen = None;
        let mut steepest = 0.0;
        for (position, &member) in self.basis.members().iter().enumerate() {
            let excess = self.variables[member].excess();
            if excess.abs() > TOLERANCE && excess * excess > steepest * self.basis.norm(position) {
                chosen = Some(Leaving { position, excess });
                steepest = excess * excess / self.basis.norm(position);
            }
        }
        chosen
    }

    /// Fills in `effects`, by adding up the rows as the inverse says.
    fn find_effects(&mut self, leaving: Leaving, budget: &mut Budget) {
        self.effects.clear();
        self.effects.resize(self.matrix.columns.len(), 0.0);
        let effects = &mut self.effects[..];
        let weights = self.basis.inverse_row(leaving.position);
        for (row, &weight) in self.matrix.rows.iter().zip(weights) {
            if weight.abs() > NEGLIGIBLE {
                for term in &row.terms {
                    effects[term.index()] += term.times(weight);
                }
                budget.spend(row.terms.len());
            }
        }
    }

    /// The variable that can best bring the leaving one back to its bound, if any can.
    fn choose_entering(&self, leaving: Leaving) -> Option<VariableId> {
        let mut test = RatioTest::new(leaving.excess);
        let columns = self.variables.columns.iter().zip(&self.effects);
        for (index, (column, &effect)) in columns.enumerate() {
            test.consider(VariableId::Column(index), column, effect);
        }
        let slack_effects = self.basis.inverse_row(leaving.position);
        let slacks = self.variables.slacks.iter().zip(slack_effects);
        for (index, (slack, &effect)) in slacks.enumerate() {
            test.consider(VariableId::Slack(index), slack, effect);
        }
        test.winner()
    }

    /// Whether no values within the bounds satisfy the leaving variable's equation. That is a sum
    /// of the true rows, so the answer holds however inexact the inverse is.
    fn is_impossible(&self, leaving: Leaving) -> bool {
        let weights = self.basis.inverse_row(leaving.position);
        let rows = self.matrix.rows.iter().zip(weights);
        let needed: f64 = rows
            .map(|(row, weight)| f64::from(row.limit) * weight)
            .sum();
        let mut least = 0.0;
        let mut most = 0.0;
        let effects = self.effects.iter().chain(weights);
        for (variable, &effect) in self.variables.iter().zip(effects) {
            least += variable.least_times(effect);
            most += variable.most_times(effect);
        }
        needed < least - CLEAR_MISS || needed > most + CLEAR_MISS
    }

    /// Swaps `entering` into the basis, and returns what that adds to the objective.
    fn pivot(&mut self, leaving: Leaving, entering: VariableId, budget: &mut Budget) -> f64 {
        let Leaving { position, excess } = leaving;
        let Self {
            matrix,
            variables,
            basis,
            effects,
        } = self;
        let terms = match entering {
            VariableId::Column(index) => &matrix.columns[index].terms[..],
            VariableId::Slack(row) => &[Term::new(row, 1)],
        };
        let effect = basis.effect_at(position, terms);

        // The prices change just enough to make the entering variable's reduced cost 0.
        let rate = variables[entering].reduced_cost / effect;
        lower_reduced_costs(&mut variables.columns, rate, effects);
        lower_reduced_costs(&mut variables.slacks, rate, basis.inverse_row(position));

        let old = &mut variables[basis.members()[position]];
        old.is_basic = false;
        old.value = if excess < 0.0 { old.low } else { old.high };

        let step = excess / effect;
        let new = &mut variables[entering];
        new.is_basic = true;
        new.value += step;
        new.reduced_cost = 0.0;

        basis.replace(position, entering, terms, step, variables, budget);
        budget.spend(basis.members().len() * (STEPS_PER_MEMBER + terms.len()));
        budget.spend(STEPS_PER_COLUMN * matrix.columns.len());
        (rate * excess).abs()
    }
}

fn lower_reduced_costs(variables: &mut [Variable], rate: f64, effects: &[f64]) {
    for (variable, effect) in variables.iter_mut().zip(effects) {
        variable.reduced_cost -= rate * effect;
    }
}
