//! A linear programme that can be changed and solved again.
//!
//! - A *column* is an unknown between 0 and 1, with a cost for each unit.
//! - A *row* says that a weighted sum of columns keeps to a range, whose top is its *limit*.
//! - The *objective* is the total cost of the columns, which is to be as low as the rows allow.
//! - A row's *price* is what a unit more of its limit would add to the objective.
//! - A column's *reduced cost* is its cost, less the prices of what it takes up in the rows.
//!
//! Removing rows or columns renumbers the rest, so each carries a *tag* that tells the caller what
//! it stands for.

use std::ops::RangeInclusive;

use super::{
    basis::Basis,
    matrix::Term,
    renumbering::Renumbering,
    simplex::{LpStatus, Simplex},
    variables::{Variable, Variables},
};
use crate::solve::budget::Budget;

/// A row that falls short of its limit by more than this plays no part in the solution.
const CLEARLY_SLACK: f64 = 0.01;
/// A row that is removed sooner is too often needed again.
pub(super) const MAX_IDLE_ROUNDS: u32 = 3;

/// All that solving or fixing a column changes.
pub struct LpCheckpoint {
    variables: Variables,
    basis: Basis,
}

#[derive(Clone)]
pub struct LinearProgramme<RowTag, ColumnTag> {
    simplex: Simplex,
    row_tags: Vec<RowTag>,
    column_tags: Vec<ColumnTag>,
}

/// Stating the programme.
impl<RowTag, ColumnTag> LinearProgramme<RowTag, ColumnTag> {
    pub fn new() -> Self {
        Self {
            simplex: Simplex::default(),
            row_tags: Vec::new(),
            column_tags: Vec::new(),
        }
    }

    /// Adds a column, whose terms name the rows that it is in.
    pub fn add_column(&mut self, terms: Vec<Term>, cost: f64, tag: ColumnTag) {
        self.simplex.matrix.add_column(terms, cost);
        self.simplex.variables.columns.push(Variable {
            high: 1.0,
            ..Variable::default()
        });
        self.column_tags.push(tag);
    }

    /// Adds a row, whose terms name the columns that it sums.
    pub fn add_row(&mut self, terms: Vec<Term>, range: RangeInclusive<f64>, tag: RowTag) {
        self.simplex.variables.slacks.push(Variable {
            high: range.end() - range.start(),
            is_basic: true,
            ..Variable::default()
        });
        self.simplex.basis.add_slack();
        self.simplex.matrix.add_row(terms, *range.end());
        self.row_tags.push(tag);
    }

    /// Holds a column at `value`.
    pub fn fix(&mut self, column: usize, value: f64) {
        let variable = &mut self.simplex.variables.columns[column];
        variable.low = value;
        variable.high = value;
    }

    /// Lets a fixed column take any value from 0 to 1 again.
    pub fn release(&mut self, column: usize) {
        let variable = &mut self.simplex.variables.columns[column];
        variable.low = 0.0;
        variable.high = 1.0;
    }

    /// Fixes each column at 0 or 1 if going to the other end would add more than `margin` to the
    /// last lower bound. Returns those columns.
    pub fn fix_costly_columns(&mut self, margin: f64) -> Vec<usize> {
        let mut fixed = Vec::new();
        for column in 0..self.column_tags.len() {
            let variable = &self.simplex.variables.columns[column];
            if variable.can_move() && variable.reduced_cost.abs() > margin {
                let cheaper_end = if variable.reduced_cost < 0.0 {
                    1.0
                } else {
                    0.0
                };
                self.fix(column, cheaper_end);
                fixed.push(column);
            }
        }
        fixed
    }

    /// Counts a round against each row that the last solution is well clear of, and removes those
    /// that have been so for several rounds running.
    pub fn remove_idle_rows(&mut self) {
        let rows = &mut self.simplex.matrix.rows;
        for (row, slack) in rows.iter_mut().zip(&self.simplex.variables.slacks) {
            if slack.is_basic && slack.high > 0.0 && slack.value > CLEARLY_SLACK {
                row.idle_rounds += 1;
            } else {
                row.idle_rounds = 0;
            }
        }
        let rows = Renumbering::new(rows.iter().map(|row| row.idle_rounds < MAX_IDLE_ROUNDS));
        self.renumber(&rows, &Renumbering::keeping_all(self.column_tags.len()));
    }

    /// Removes the columns that rest at 0, and whose reduced cost is above `margin`.
    pub fn remove_costly_columns(&mut self, margin: f64) {
        let goes = |column: &Variable| {
            !column.is_basic && column.value == 0.0 && column.reduced_cost > margin
        };
        let columns = self.simplex.variables.columns.iter();
        let columns = Renumbering::new(columns.map(|column| !goes(column)));
        self.renumber(&Renumbering::keeping_all(self.row_tags.len()), &columns);
    }

    fn renumber(&mut self, rows: &Renumbering, columns: &Renumbering) {
        let variables = &mut self.simplex.variables;
        rows.apply(&mut variables.slacks);
        rows.apply(&mut self.row_tags);
        columns.apply(&mut variables.columns);
        columns.apply(&mut self.column_tags);
        self.simplex.basis.renumber(rows, columns);
        self.simplex.matrix.renumber(rows, columns);
    }
}

/// Solving it.
impl<RowTag, ColumnTag> LinearProgramme<RowTag, ColumnTag> {
    /// Goes on from the last solution toward the optimum. It gives up after `max_pivots` steps of
    /// the simplex method, or once the objective is sure to be above `cutoff`.
    pub fn solve(&mut self, max_pivots: usize, cutoff: f64, budget: &mut Budget) -> LpStatus {
        self.simplex.solve(max_pivots, cutoff, budget)
    }

    /// A cost that no solution is under, however early `solve` stopped. After an optimal solution
    /// it is that solution's cost.
    pub fn lower_bound(&mut self, budget: &mut Budget) -> f64 {
        self.simplex.lower_bound(budget)
    }

    /// Saves the solution, and which columns are fixed.
    pub fn checkpoint(&mut self, budget: &mut Budget) -> LpCheckpoint {
        // A fresh inverse is short, which pays each time that it is restored.
        self.simplex.basis.mark_stale();
        self.simplex.refresh(budget);
        LpCheckpoint {
            variables: self.simplex.variables.clone(),
            basis: self.simplex.basis.clone(),
        }
    }

    /// Goes back to a checkpoint, since which no row or column may have been added or removed.
    pub fn restore(&mut self, checkpoint: &LpCheckpoint, budget: &mut Budget) {
        self.simplex.variables = checkpoint.variables.clone();
        self.simplex.basis = checkpoint.basis.clone();
        budget.spend(self.row_tags.len() + self.column_tags.len());
    }
}

/// Reading it, and its last solution.
impl<RowTag, ColumnTag> LinearProgramme<RowTag, ColumnTag> {
    /// The tag of each row, in order.
    pub fn rows(&self) -> &[RowTag] {
        &self.row_tags
    }

    /// The tag of each column, in order.
    pub fn columns(&self) -> &[ColumnTag] {
        &self.column_tags
    }

    pub fn cost(&self, column: usize) -> f64 {
        self.simplex.matrix.columns[column].cost
    }

    pub fn terms(&self, row: usize) -> &[Term] {
        &self.simplex.matrix.rows[row].terms
    }

    pub fn price(&self, row: usize) -> f64 {
        -self.simplex.variables.slacks[row].reduced_cost
    }

    pub fn value(&self, column: usize) -> f64 {
        self.simplex.variables.columns[column].value
    }

    /// The value of each column, in order.
    pub fn values(&self) -> impl Iterator<Item = f64> {
        self.simplex
            .variables
            .columns
            .iter()
            .map(|column| column.value)
    }

    /// How far a column's value is from the nearer of 0 and 1.
    pub fn fraction(&self, column: usize) -> f64 {
        let value = self.value(column);
        value.min(1.0 - value)
    }

    /// The columns whose values are more than `margin` away from both 0 and 1.
    pub fn fractional_columns(&self, margin: f64) -> Vec<usize> {
        (0..self.simplex.variables.columns.len())
            .filter(|&column| self.fraction(column) > margin)
            .collect()
    }
}
