//! The *basis*: the variables that the equations are solved for, one for each row.
//!
//! Their coefficients make a square matrix, and the basis keeps that matrix's *inverse*. Row `p` of
//! the inverse says how much of each equation to add up, so that of all the basic variables only
//! the one at position `p` is left.

use super::{
    elimination::Elimination,
    inverse::Inverse,
    matrix::Matrix,
    renumbering::Renumbering,
    variables::{VariableId, Variables},
    vector::Vector,
};

/// Each change of a member lengthens the inverse. It is found afresh once it is this many times as
/// long as it was, with an allowance for a small one.
const MAX_GROWTH: f64 = 2.5;
const GROWTH_ALLOWED: usize = 500;
/// Rounding errors could make a norm 0 or less.
const LEAST_NORM: f64 = 1e-3;

#[derive(Clone, Copy)]
pub(super) struct Member {
    pub id: VariableId,
    /// The squared length of its row of the inverse, or a guess at that.
    pub norm: f64,
}

impl Member {
    fn slack(row: usize) -> Self {
        Self {
            id: VariableId::Slack(row),
            norm: 1.0,
        }
    }
}

#[derive(Clone, Default)]
pub(super) struct Basis {
    /// The basic variables, by position.
    pub members: Vec<Member>,
    pub inverse: Inverse,
    /// The inverse is of use only while it is smaller than this.
    size_limit: usize,
}

impl Basis {
    /// Whether the inverse must be found afresh before it is used.
    pub fn is_stale(&self) -> bool {
        self.inverse.size() >= self.size_limit
    }

    pub fn mark_stale(&mut self) {
        self.size_limit = 0;
    }

    /// Grows by the slack of a new last row.
    pub fn add_slack(&mut self) {
        self.members.push(Member::slack(self.members.len()));
        self.mark_stale();
    }

    /// Follows the removal of rows whose slacks are basic, and of columns that are not.
    pub fn renumber(&mut self, rows: &Renumbering, columns: &Renumbering) {
        self.members.retain_mut(|member| {
            let new_id = match member.id {
                VariableId::Column(index) => columns.new_index(index).map(VariableId::Column),
                VariableId::Slack(index) => rows.new_index(index).map(VariableId::Slack),
            };
            member.id = new_id.unwrap_or(member.id);
            new_id.is_some()
        });
        self.mark_stale();
    }

    /// Finds the inverse afresh, which moves the members to new positions. If rounding errors have
    /// let in a column that depends on the others, a slack takes its place.
    pub fn invert(&mut self, matrix: &Matrix, variables: &mut Variables, work: &mut Elimination) {
        work.reset(variables.slacks.iter().map(|slack| !slack.is_basic));
        let mut members: Vec<Member> = (0..self.members.len()).map(Member::slack).collect();
        for (position, &member) in self.members.iter().enumerate() {
            variables[member.id].is_basic = false;
            match member.id {
                VariableId::Slack(row) => members[row] = member,
                VariableId::Column(column) => {
                    for term in &matrix.columns[column].terms {
                        work.set(term.index(), position, term.times(1.0));
                    }
                }
            }
        }
        self.inverse = work.invert();
        for pivot in &work.pivots {
            members[pivot.row] = self.members[pivot.column];
        }
        for member in &members {
            variables[member.id].is_basic = true;
        }
        self.members = members;
        self.size_limit = (MAX_GROWTH * self.inverse.size() as f64) as usize + GROWTH_ALLOWED;
    }

    /// Puts `entering` at `position`. `changes` says how fast each member falls as it rises, and
    /// `inverse_row` is the row of the inverse at that position, which this uses up.
    pub fn replace(
        &mut self,
        position: usize,
        entering: VariableId,
        changes: &Vector,
        inverse_row: &mut Vector,
    ) {
        // Each row of the inverse loses a multiple of this one. Its new norm follows from its
        // *overlap* with this one: their dot product.
        let norm: f64 = inverse_row.entries().map(|(_, entry)| entry * entry).sum();
        let overlaps = &mut inverse_row.values[..];
        self.inverse.solve(overlaps);
        let divisor = changes.values[position];
        for (other, change) in changes.entries() {
            let times = change / divisor;
            let member = &mut self.members[other];
            member.norm += times * (times * norm - 2.0 * overlaps[other]);
            member.norm = member.norm.max(LEAST_NORM);
        }
        self.members[position] = Member {
            id: entering,
            norm: (norm / divisor.powi(2)).max(LEAST_NORM),
        };
        self.inverse.push(position, divisor, changes.entries());
    }
}
