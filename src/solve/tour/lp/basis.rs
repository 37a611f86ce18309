//! The *basis*: the variables that the equations are solved for, one for each row.
//!
//! Their coefficients make a square matrix, and the basis keeps that matrix's *inverse*. Row `p` of
//! the inverse says how much of each equation to add up, so that of all the basic variables only
//! the one at position `p` is left.

use super::{
    matrix::Term,
    renumbering::Renumbering,
    variables::{TOLERANCE, VariableId, Variables},
};
use crate::solve::budget::Budget;

/// An entry of the inverse that is smaller than this counts as 0.
pub(super) const NEGLIGIBLE: f64 = 1e-10;

#[derive(Clone, Default)]
pub(super) struct Basis {
    members: Vec<VariableId>,
    inverse: Vec<Vec<f64>>,
    /// The squared length of each row of the inverse.
    norms: Vec<f64>,
}

impl Basis {
    /// The basic variables, by position.
    pub fn members(&self) -> &[VariableId] {
        &self.members
    }

    pub fn inverse_row(&self, position: usize) -> &[f64] {
        &self.inverse[position]
    }

    /// The squared length of a row of the inverse.
    pub fn norm(&self, position: usize) -> f64 {
        self.norms[position]
    }

    /// Becomes a copy of `other`, in the memory that it already has.
    pub fn copy_from(&mut self, other: &Self) {
        self.members.clone_from(&other.members);
        self.inverse.clone_from(&other.inverse);
        self.norms.clone_from(&other.norms);
    }

    /// Grows by the slack of a new last row, which has these terms.
    pub fn add_slack(&mut self, terms: &[Term], column_count: usize) {
        let mut coefficients = vec![0; column_count];
        for term in terms {
            coefficients[term.index()] = term.coefficient;
        }
        // The new equation, less each basic column that it holds, leaves only the new slack.
        let row = self.members.len();
        let mut new_row = vec![0.0; row + 1];
        new_row[row] = 1.0;
        for (&member, old_row) in self.members.iter().zip(&mut self.inverse) {
            old_row.push(0.0);
            if let VariableId::Column(column) = member
                && coefficients[column] != 0
            {
                subtract(&mut new_row, coefficients[column].into(), old_row);
            }
        }
        self.norms.push(new_row.iter().map(|x| x * x).sum());
        self.inverse.push(new_row);
        self.members.push(VariableId::Slack(row));
    }

    /// Follows the removal of rows whose slacks are basic, and of columns that are not.
    pub fn renumber(&mut self, rows: &Renumbering, columns: &Renumbering) {
        let new_id = |&id: &VariableId| match id {
            VariableId::Column(index) => columns.new_index(index).map(VariableId::Column),
            VariableId::Slack(index) => rows.new_index(index).map(VariableId::Slack),
        };
        let positions = Renumbering::new(self.members.iter().map(|id| new_id(id).is_some()));
        self.members = self.members.iter().filter_map(new_id).collect();
        positions.apply(&mut self.norms);
        positions.apply(&mut self.inverse);
        for inverse_row in &mut self.inverse {
            rows.apply(inverse_row);
        }
    }

    /// Gives each basic variable the value at which together they make up the `remainders`: what
    /// the other variables leave of each row's limit.
    pub fn solve_for(&self, remainders: &[f64], variables: &mut Variables) {
        for (&member, inverse_row) in self.members.iter().zip(&self.inverse) {
            variables[member].value = dot(inverse_row, remainders);
        }
    }

    /// How fast the basic variable at `position` falls as a variable with these terms rises.
    pub fn effect_at(&self, position: usize, terms: &[Term]) -> f64 {
        let inverse_row = &self.inverse[position];
        terms
            .iter()
            .map(|term| term.times(inverse_row[term.index()]))
            .sum()
    }

    /// Puts `entering`, which has these terms, at `position`, by one step of Gauss–Jordan
    /// elimination. The other basic variables move to make up for its rising by `step`.
    pub fn replace(
        &mut self,
        position: usize,
        entering: VariableId,
        terms: &[Term],
        step: f64,
        variables: &mut Variables,
        budget: &mut Budget,
    ) {
        let pivot_row = self.divide_row(position, self.effect_at(position, terms));
        for other in 0..self.members.len() {
            let effect = self.effect_at(other, terms);
            if other != position && effect.abs() > NEGLIGIBLE {
                self.subtract_from_row(other, effect, &pivot_row);
                variables[self.members[other]].value -= step * effect;
                budget.spend(pivot_row.len());
            }
        }
        self.members[position] = entering;
    }

    /// Divides a row of the inverse, and returns its entries that are not 0, with their indices.
    fn divide_row(&mut self, position: usize, divisor: f64) -> Vec<(usize, f64)> {
        let row = &mut self.inverse[position];
        let mut entries = Vec::with_capacity(row.len());
        for (index, entry) in row.iter_mut().enumerate() {
            if entry.abs() > NEGLIGIBLE {
                *entry /= divisor;
                entries.push((index, *entry));
            } else {
                *entry = 0.0;
            }
        }
        self.norms[position] = dot(row, row);
        entries
    }

    /// Takes a multiple of `entries` from a row of the inverse, and keeps its norm up to date.
    fn subtract_from_row(&mut self, position: usize, times: f64, entries: &[(usize, f64)]) {
        let row = &mut self.inverse[position][..];
        let mut growth = 0.0;
        for &(index, entry) in entries {
            let old = row[index];
            let new = old - times * entry;
            row[index] = new;
            growth += new * new - old * old;
        }
        self.norms[position] = (self.norms[position] + growth).max(TOLERANCE);
    }
}

/// Takes a multiple of `other` from `row`.
fn subtract(row: &mut [f64], times: f64, other: &[f64]) {
    for (entry, other_entry) in row.iter_mut().zip(other) {
        *entry -= times * other_entry;
    }
}

/// The dot product. It keeps several sums side by side, so that the processor can add them at
/// once; the compiler may not reorder a sum of floats by itself.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    const LANES: usize = 8;
    let (a_chunks, a_rest) = a.as_chunks::<LANES>();
    let (b_chunks, b_rest) = b.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let rest = a_rest.iter().zip(b_rest).map(|(a, b)| a * b);
    sums.into_iter().chain(rest).sum()
}
