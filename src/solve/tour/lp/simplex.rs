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
    basis::Basis,
    elimination::Elimination,
    matrix::Matrix,
    ratio_test::RatioTest,
    variables::{TOLERANCE, Variable, VariableId, Variables},
    vector::Vector,
};
use crate::solve::budget::Budget;

const PIVOTS_BETWEEN_CHECKS: usize = 8;
/// An equation counts as impossible only if it is missed by this much.
const CLEAR_MISS: f64 = 1e-4;
/// The budget's steps for one pass over a variable, and for each number of a new inverse.
const STEPS_PER_VARIABLE: usize = 3;
const STEPS_TO_INVERT: usize = 40;
/// The budget's steps in a pivot for each number of the inverse, and each column that is affected.
const STEPS_PER_NUMBER: usize = 2;
const STEPS_PER_EFFECT: usize = 8;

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

#[derive(Clone, Default)]
pub(super) struct Simplex {
    pub matrix: Matrix,
    pub variables: Variables,
    pub basis: Basis,
    elimination: Elimination,
    /// How fast the leaving variable falls as each column rises, and as each slack does. The
    /// second is its row of the inverse.
    column_effects: Vector,
    slack_effects: Vector,
    /// How fast each basic variable falls as the entering one rises.
    changes: Vector,
}

impl Simplex {
    /// Pivots at most `max_pivots` times, and stops early once the objective is past `cutoff`.
    pub fn solve(&mut self, max_pivots: usize, cutoff: f64, budget: &mut Budget) -> LpStatus {
        let mut objective = self.refresh(budget);
        for pivots in 0..max_pivots {
            if self.basis.is_stale() {
                objective = self.refresh(budget);
            }
            let Some(leaving) = self.choose_leaving() else {
                return LpStatus::Optimal;
            };
            if objective > cutoff || (pivots % PIVOTS_BETWEEN_CHECKS == 0 && budget.is_spent()) {
                break;
            }
            self.find_effects(leaving, budget);
            match self.choose_entering(leaving) {
                Some(entering) => objective += self.pivot(leaving, entering, budget),
                None if self.is_impossible() => return LpStatus::Infeasible,
                None => break,
            }
        }
        LpStatus::Unfinished
    }

    /// Works out the solution of the present basis from the start, and returns its objective.
    pub fn refresh(&mut self, budget: &mut Budget) -> f64 {
        if self.basis.is_stale() {
            self.basis
                .invert(&self.matrix, &mut self.variables, &mut self.elimination);
            self.reset_prices();
            budget.spend(STEPS_TO_INVERT * self.basis.inverse.size());
        }
        let objective = self.lower_bound(budget);
        self.reset_values();
        budget.spend(self.basis.inverse.size() + STEPS_PER_VARIABLE * self.matrix.columns.len());
        objective
    }

    /// Sets the prices at which each basic variable's reduced cost is 0.
    fn reset_prices(&mut self) {
        let mut prices = vec![0.0; self.matrix.rows.len()];
        for (price, member) in prices.iter_mut().zip(&self.basis.members) {
            if let VariableId::Column(column) = member.id {
                *price = self.matrix.columns[column].cost;
            }
        }
        self.basis.inverse.solve_backward(&mut prices);
        for (slack, price) in self.variables.slacks.iter_mut().zip(prices) {
            slack.reduced_cost = -price;
        }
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
            paid_for_rows += price * row.limit;
            for term in &row.terms {
                columns[term.index()].reduced_cost -= term.times(price);
            }
            budget.spend(row.terms.len());
        }
        budget.spend(STEPS_PER_VARIABLE * columns.len());
        let least_cost = |variable: &Variable| variable.least_times(variable.reduced_cost);
        paid_for_rows + self.variables.iter().map(least_cost).sum::<f64>()
    }

    /// Puts each variable outside the basis at its cheaper bound, and solves for the others.
    fn reset_values(&mut self) {
        let Variables { columns, slacks } = &mut self.variables;
        for variable in columns.iter_mut().chain(slacks.iter_mut()) {
            variable.value = if variable.is_basic {
                0.0
            } else {
                variable.cheaper_bound()
            };
        }
        let rows = self.matrix.rows.iter().zip(slacks.iter());
        let mut remainders: Vec<f64> = rows.map(|(row, slack)| row.limit - slack.value).collect();
        for (column, variable) in self.matrix.columns.iter().zip(columns.iter()) {
            if variable.value != 0.0 {
                for term in &column.terms {
                    remainders[term.index()] -= term.times(variable.value);
                }
            }
        }
        self.basis.inverse.solve(&mut remainders);
        for (member, value) in self.basis.members.iter().zip(remainders) {
            self.variables[member.id].value = value;
        }
    }

    /// The steepest edge rule: it picks the basic variable that is farthest out of bounds,
    /// measured against the length of its row of the inverse.
    fn choose_leaving(&self) -> Option<Leaving> {
        let mut chosen = None;
        let mut steepest = 0.0;
        for (position, member) in self.basis.members.iter().enumerate() {
            let excess = self.variables[member.id].excess();
            if excess.abs() > TOLERANCE && excess * excess > steepest * member.norm {
                chosen = Some(Leaving { position, excess });
                steepest = excess * excess / member.norm;
            }
        }
        chosen
    }

    /// Fills in the effects, by adding up the rows as the inverse says.
    fn find_effects(&mut self, leaving: Leaving, budget: &mut Budget) {
        let weights = &mut self.slack_effects;
        weights.reset(self.matrix.rows.len());
        weights.values[leaving.position] = 1.0;
        self.basis.inverse.solve_backward(&mut weights.values);
        weights.list_entries();

        self.column_effects.reset(self.matrix.columns.len());
        let effects = &mut self.column_effects.values[..];
        for (row, weight) in weights.entries() {
            let terms = &self.matrix.rows[row].terms;
            for term in terms {
                effects[term.index()] += term.times(weight);
            }
            budget.spend(terms.len());
        }
        self.column_effects.list_entries();
    }

    /// The variable that can best bring the leaving one back to its bound, if any can.
    fn choose_entering(&self, leaving: Leaving) -> Option<VariableId> {
        let Variables { columns, slacks } = &self.variables;
        let mut test = RatioTest::new(leaving.excess);
        for (index, effect) in self.column_effects.entries() {
            test.consider(VariableId::Column(index), &columns[index], effect);
        }
        for (index, effect) in self.slack_effects.entries() {
            test.consider(VariableId::Slack(index), &slacks[index], effect);
        }
        test.winner()
    }

    /// Whether no values within the bounds satisfy the leaving variable's equation. That is a sum
    /// of the true rows, so the answer holds however inexact the inverse is.
    fn is_impossible(&self) -> bool {
        let weights = &self.slack_effects.values;
        let rows = self.matrix.rows.iter().zip(weights);
        let needed: f64 = rows.map(|(row, weight)| row.limit * weight).sum();
        let mut least = 0.0;
        let mut most = 0.0;
        let effects = self.column_effects.values.iter().chain(weights);
        for (variable, &effect) in self.variables.iter().zip(effects) {
            least += variable.least_times(effect);
            most += variable.most_times(effect);
        }
        needed < least - CLEAR_MISS || needed > most + CLEAR_MISS
    }

    /// Fills in `changes`.
    fn find_changes(&mut self, entering: VariableId) {
        self.changes.reset(self.matrix.rows.len());
        match entering {
            VariableId::Slack(row) => self.changes.values[row] = 1.0,
            VariableId::Column(column) => {
                for term in &self.matrix.columns[column].terms {
                    self.changes.values[term.index()] = term.times(1.0);
                }
            }
        }
        self.basis.inverse.solve(&mut self.changes.values);
        self.changes.list_entries();
    }

    /// Swaps `entering` into the basis, and returns what that adds to the objective.
    fn pivot(&mut self, leaving: Leaving, entering: VariableId, budget: &mut Budget) -> f64 {
        let Leaving { position, excess } = leaving;
        budget.spend(STEPS_PER_NUMBER * self.basis.inverse.size());
        budget.spend(STEPS_PER_EFFECT * self.column_effects.entries().len());
        budget.spend(STEPS_PER_VARIABLE * self.matrix.rows.len() + self.matrix.columns.len());
        self.find_changes(entering);
        let effect = self.changes.values[position];
        if effect.abs() < TOLERANCE / 2.0 {
            // The ratio test saw a larger effect, so rounding errors have spoilt the inverse.
            self.basis.mark_stale();
            return 0.0;
        }

        // The prices change just enough to make the entering variable's reduced cost 0.
        let variables = &mut self.variables;
        let rate = variables[entering].reduced_cost / effect;
        lower_reduced_costs(&mut variables.columns, rate, &self.column_effects);
        lower_reduced_costs(&mut variables.slacks, rate, &self.slack_effects);

        let step = excess / effect;
        for (other, change) in self.changes.entries() {
            variables[self.basis.members[other].id].value -= step * change;
        }

        let old = &mut variables[self.basis.members[position].id];
        old.is_basic = false;
        old.value = if excess < 0.0 { old.low } else { old.high };

        let new = &mut variables[entering];
        new.is_basic = true;
        new.value += step;
        new.reduced_cost = 0.0;

        self.basis
            .replace(position, entering, &self.changes, &mut self.slack_effects);
        (rate * excess).abs()
    }
}

fn lower_reduced_costs(variables: &mut [Variable], rate: f64, effects: &Vector) {
    for (index, effect) in effects.entries() {
        variables[index].reduced_cost -= rate * effect;
    }
}
