//! The unknowns of a linear programme: a table whose rows each set a limit on a weighted sum of its
//! columns, and whose *objective* is the total cost of the columns' values.
//!
//! Each column is a variable. So is each row's *slack*: what the row falls short of its limit by.
//! With its slack added, every row is an equation.

use std::ops::{Index, IndexMut};

/// A difference smaller than this is put down to rounding.
pub(super) const TOLERANCE: f64 = 1e-6;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Variable {
    pub low: f64,
    pub high: f64,
    pub value: f64,
    /// What a unit more would add to the objective.
    pub reduced_cost: f64,
    /// A basic variable takes whatever value the equations give it. Any other rests at a bound.
    pub is_basic: bool,
}

impl Variable {
    /// Whether it rests at one bound and could move toward the other.
    pub fn can_move(&self) -> bool {
        !self.is_basic && self.low < self.high
    }

    /// How far the value is above its upper bound or, if negative, below its lower bound.
    pub fn excess(&self) -> f64 {
        self.value - self.value.clamp(self.low, self.high)
    }

    /// The bound at which it adds less to the objective. On a tie it stays where it is.
    pub fn cheaper_bound(&self) -> f64 {
        if self.reduced_cost.abs() < TOLERANCE {
            self.value.clamp(self.low, self.high)
        } else if self.reduced_cost < 0.0 {
            self.high
        } else {
            self.low
        }
    }

    /// The least that `factor` times this variable can be.
    pub fn least_times(&self, factor: f64) -> f64 {
        (factor * self.low).min(factor * self.high)
    }

    /// The most that `factor` times this variable can be.
    pub fn most_times(&self, factor: f64) -> f64 {
        (factor * self.low).max(factor * self.high)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum VariableId {
    Column(usize),
    /// The slack of the row with this index.
    Slack(usize),
}

#[derive(Clone, Default)]
pub(super) struct Variables {
    pub columns: Vec<Variable>,
    pub slacks: Vec<Variable>,
}

impl Variables {
    /// The columns, and then the slacks.
    pub fn iter(&self) -> impl Iterator<Item = &Variable> {
        self.columns.iter().chain(&self.slacks)
    }
}

impl Index<VariableId> for Variables {
    type Output = Variable;

    fn index(&self, id: VariableId) -> &Variable {
        match id {
            VariableId::Column(index) => &self.columns[index],
            VariableId::Slack(index) => &self.slacks[index],
        }
    }
}

impl IndexMut<VariableId> for Variables {
    fn index_mut(&mut self, id: VariableId) -> &mut Variable {
        match id {
            VariableId::Column(index) => &mut self.columns[index],
            VariableId::Slack(index) => &mut self.slacks[index],
        }
    }
}
