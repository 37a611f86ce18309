//! A small linear programme solver: the dual simplex method on an explicit basis inverse.
//!
//! It minimises over columns between 0 and 1, subject to rows of non-negative whole coefficients.
//! Every variable has two bounds, so any basis can start the method, which makes adding rows and
//! fixing columns cheap. Nothing relies on its accuracy: [`Simplex::bound`] is worked out afresh
//! from the rows' prices, and is valid for any prices at all.

use crate::solve::Budget;

const TOLERANCE: f64 = 1e-6;
const NEGLIGIBLE: f64 = 1e-10;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Variable {
    pub low: f64,
    pub high: f64,
    pub value: f64,
    /// What a unit more would add to the objective.
    pub reduced_cost: f64,
    pub basic: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Id {
    Column(usize),
    Slack(usize),
}

/// Pairs of an index and a coefficient.
pub(super) type Entries = Vec<(u32, u32)>;

pub(super) struct Row<Tag> {
    pub entries: Entries,
    pub limit: u32,
    pub tag: Tag,
}

pub(super) struct Column<Tag> {
    entries: Entries,
    cost: f64,
    pub tag: Tag,
}

/// All that pivoting changes.
#[derive(Clone, Default)]
pub(super) struct State {
    pub columns: Vec<Variable>,
    /// What each row falls short of its limit by.
    pub slacks: Vec<Variable>,
    basis: Vec<Id>,
    inverse: Vec<Vec<f64>>,
    /// The squared length of each row of `inverse`, for choosing the steepest edge.
    norms: Vec<f64>,
}

impl State {
    /// Goes back to a copy taken with the same rows and columns.
    pub fn restore(&mut self, copy: &Self, budget: &mut Budget) {
        self.columns.clone_from(&copy.columns);
        self.slacks.clone_from(&copy.slacks);
        self.basis.clone_from(&copy.basis);
        self.inverse.clone_from(&copy.inverse);
        self.norms.clone_from(&copy.norms);
        budget.spend(self.basis.len().pow(2) / 4 + self.columns.len());
    }

    fn variable(&mut self, id: Id) -> &mut Variable {
        match id {
            Id::Column(index) => &mut self.columns[index],
            Id::Slack(index) => &mut self.slacks[index],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Status {
    Optimal,
    Infeasible,
    Unfinished,
}

pub(super) struct Simplex<R, C> {
    pub rows: Vec<Row<R>>,
    pub columns: Vec<Column<C>>,
    pub state: State,
    /// The pivot row: how each column moves the variable that is leaving the basis.
    effects: Vec<f64>,
}

impl<R, C> Simplex<R, C> {
    pub fn new() -> Self {
        Self {
            rows: Vec::new(),
            columns: Vec::new(),
            state: State::default(),
            effects: Vec::new(),
        }
    }

    pub fn add_column(&mut self, cost: f64, entries: Entries, tag: C) {
        for &(row, coefficient) in &entries {
            self.rows[row as usize]
                .entries
                .push((self.columns.len() as u32, coefficient));
        }
        self.columns.push(Column { entries, cost, tag });
        self.state.columns.push(Variable {
            high: 1.0,
            ..Variable::default()
        });
    }

    /// Adds a row that is at most its limit or, if `exact`, equal to it.
    pub fn add_row(&mut self, row: Row<R>, exact: bool) {
        let (index, state) = (self.rows.len(), &mut self.state);
        let mut coefficients = vec![0; self.columns.len()];
        for &(column, coefficient) in &row.entries {
            coefficients[column as usize] = coefficient;
            self.columns[column as usize]
                .entries
                .push((index as u32, coefficient));
        }
        let mut new = vec![0.0; index + 1];
        new[index] = 1.0;
        for (id, old) in state.basis.iter().zip(&mut state.inverse) {
            old.push(0.0);
            if let Id::Column(column) = *id
                && coefficients[column] != 0
            {
                subtract(&mut new, coefficients[column].into(), old);
            }
        }
        state.norms.push(new.iter().map(|x| x * x).sum());
        state.inverse.push(new);
        state.basis.push(Id::Slack(index));
        let high = if exact { 0.0 } else { row.limit.into() };
        state.slacks.push(Variable {
            high,
            basic: true,
            ..Variable::default()
        });
        self.rows.push(row);
    }

    /// Drops the rows and columns that are marked, except those that the basis needs.
    pub fn drop_unused(
        &mut self,
        row: impl Fn(&Variable) -> bool,
        column: impl Fn(&Variable) -> bool,
    ) {
        let state = &mut self.state;
        let rows = renumber(
            state
                .slacks
                .iter()
                .map(|slack| !(slack.basic && row(slack))),
        );
        let columns = renumber(
            state
                .columns
                .iter()
                .map(|variable| variable.basic || !column(variable)),
        );
        let basis: Vec<Option<Id>> = (state.basis.iter())
            .map(|&id| match id {
                Id::Column(index) => columns[index].map(|index| Id::Column(index as usize)),
                Id::Slack(index) => rows[index].map(|index| Id::Slack(index as usize)),
            })
            .collect();
        keep(&mut state.inverse, &basis);
        keep(&mut state.norms, &basis);
        state.basis = basis.into_iter().flatten().collect();
        state.inverse.iter_mut().for_each(|row| keep(row, &rows));
        keep(&mut state.slacks, &rows);
        keep(&mut self.rows, &rows);
        keep(&mut state.columns, &columns);
        keep(&mut self.columns, &columns);
        let rename = |entries: &mut Entries, numbers: &[Option<u32>]| {
            entries.retain_mut(|(index, _)| {
                numbers[*index as usize].map(|new| *index = new).is_some()
            });
        };
        self.rows
            .iter_mut()
            .for_each(|row| rename(&mut row.entries, &columns));
        self.columns
            .iter_mut()
            .for_each(|column| rename(&mut column.entries, &rows));
    }

    /// What a unit more of a row's limit would add to the objective.
    pub fn price(&self, row: usize) -> f64 {
        -self.state.slacks[row].reduced_cost
    }

    /// No solution costs less. Also brings the reduced costs into line with that figure.
    pub fn bound(&mut self, budget: &mut Budget) -> f64 {
        let State {
            columns, slacks, ..
        } = &mut self.state;
        columns
            .iter_mut()
            .zip(&self.columns)
            .for_each(|(variable, column)| variable.reduced_cost = column.cost);
        let mut bound = 0.0;
        for (row, slack) in self
            .rows
            .iter()
            .zip(&*slacks)
            .filter(|(_, slack)| slack.reduced_cost != 0.0)
        {
            bound -= slack.reduced_cost * f64::from(row.limit);
            budget.spend(row.entries.len());
            for &(column, coefficient) in &row.entries {
                columns[column as usize].reduced_cost +=
                    slack.reduced_cost * f64::from(coefficient);
            }
        }
        let least = |v: &Variable| (v.reduced_cost * v.low).min(v.reduced_cost * v.high);
        bound + columns.iter().chain(&*slacks).map(least).sum::<f64>()
    }

    /// Pivots at most `pivots` times, and stops early once the objective is past `enough`.
    pub fn solve(&mut self, pivots: usize, enough: f64, budget: &mut Budget) -> Status {
        let mut objective = self.bound(budget);
        self.settle(budget);
        for pivot in 0..pivots {
            let Some((position, excess)) = self.most_infeasible() else {
                return Status::Optimal;
            };
            if objective > enough || (pivot % 8 == 0 && budget.is_spent()) {
                break;
            }
            let Some(entering) = self.choose_entering(position, excess, budget) else {
                return if self.row_is_impossible(position) {
                    Status::Infeasible
                } else {
                    Status::Unfinished
                };
            };
            objective += self.pivot(position, excess, entering, budget);
        }
        Status::Unfinished
    }

    /// Puts each variable outside the basis at its cheaper bound, and solves for the others.
    fn settle(&mut self, budget: &mut Budget) {
        let state = &mut self.state;
        for v in state.columns.iter_mut().chain(&mut state.slacks) {
            v.value = match v.reduced_cost {
                _ if v.basic => 0.0,
                cost if cost.abs() < TOLERANCE => v.value.clamp(v.low, v.high),
                cost if cost < 0.0 => v.high,
                _ => v.low,
            };
        }
        let mut rest: Vec<f64> = self
            .rows
            .iter()
            .zip(&state.slacks)
            .map(|(row, slack)| f64::from(row.limit) - slack.value)
            .collect();
        for (column, variable) in self
            .columns
            .iter()
            .zip(&state.columns)
            .filter(|(_, v)| v.value != 0.0)
        {
            column
                .entries
                .iter()
                .for_each(|&(row, a)| rest[row as usize] -= f64::from(a) * variable.value);
        }
        for position in 0..state.basis.len() {
            state.variable(state.basis[position]).value = dot(&state.inverse[position], &rest);
        }
        budget.spend(rest.len() * rest.len() / 3 + 4 * self.columns.len());
    }

    /// The place in the basis of a variable that is out of bounds, and by how much.
    fn most_infeasible(&mut self) -> Option<(usize, f64)> {
        let (mut chosen, mut steepest) = (None, 0.0);
        for position in 0..self.state.basis.len() {
            let Variable {
                value, low, high, ..
            } = *self.state.variable(self.state.basis[position]);
            let excess = value - value.clamp(low, high);
            if excess.abs() > TOLERANCE && excess * excess > steepest * self.state.norms[position] {
                (chosen, steepest) = (
                    Some((position, excess)),
                    excess * excess / self.state.norms[position],
                );
            }
        }
        chosen
    }

    /// Harris's ratio test: of the variables that are about the cheapest way to remove `excess`,
    /// the one with the largest effect, which keeps the inverse accurate.
    fn choose_entering(&mut self, position: usize, excess: f64, budget: &mut Budget) -> Option<Id> {
        let inverse = &self.state.inverse[position];
        self.effects.clear();
        self.effects.resize(self.columns.len(), 0.0);
        for (row, &weight) in self
            .rows
            .iter()
            .zip(inverse)
            .filter(|(_, weight)| weight.abs() > NEGLIGIBLE)
        {
            row.entries
                .iter()
                .for_each(|&(column, a)| self.effects[column as usize] += weight * f64::from(a));
            budget.spend(row.entries.len());
        }
        let (mut candidates, mut ceiling) = (Vec::with_capacity(64), f64::INFINITY);
        let mut consider = |id, v: &Variable, effect: f64| {
            if effect.abs() > TOLERANCE
                && !v.basic
                && v.low < v.high
                && (effect * excess > 0.0) == (v.value == v.low)
            {
                let (cost, effect) = (v.reduced_cost.abs(), effect.abs());
                if cost <= ceiling * effect {
                    ceiling = ceiling.min((cost + TOLERANCE / 10.0) / effect);
                    candidates.push((id, cost, effect));
                }
            }
        };
        (self.state.columns.iter().zip(&self.effects).enumerate())
            .for_each(|(i, (v, &e))| consider(Id::Column(i), v, e));
        (self.state.slacks.iter().zip(inverse).enumerate())
            .for_each(|(i, (v, &e))| consider(Id::Slack(i), v, e));
        candidates.retain(|&(_, cost, effect)| cost <= ceiling * effect);
        candidates
            .into_iter()
            .max_by(|a, b| a.2.total_cmp(&b.2))
            .map(|(id, ..)| id)
    }

    /// Whether the pivot row, as a sum of the true rows, cannot be met within the bounds.
    fn row_is_impossible(&self, position: usize) -> bool {
        let weights = &self.state.inverse[position];
        let needed: f64 = self
            .rows
            .iter()
            .zip(weights)
            .map(|(row, weight)| f64::from(row.limit) * weight)
            .sum();
        let (mut least, mut most) = (0.0, 0.0);
        for (v, effect) in self
            .state
            .columns
            .iter()
            .zip(&self.effects)
            .chain(self.state.slacks.iter().zip(weights))
        {
            least += (effect * v.low).min(effect * v.high);
            most += (effect * v.low).max(effect * v.high);
        }
        needed < least - 1e-4 || needed > most + 1e-4
    }

    /// Swaps `entering` into the basis, and returns what that adds to the objective.
    fn pivot(&mut self, position: usize, excess: f64, entering: Id, budget: &mut Budget) -> f64 {
        let state = &mut self.state;
        let entries = match entering {
            Id::Column(index) => &self.columns[index].entries[..],
            Id::Slack(index) => &[(index as u32, 1)],
        };
        let effect_on = |row: &[f64]| {
            entries
                .iter()
                .map(|&(i, a)| row[i as usize] * f64::from(a))
                .sum::<f64>()
        };
        let mut pivot_row = std::mem::take(&mut state.inverse[position]);
        let pivot = effect_on(&pivot_row);

        let rate = state.variable(entering).reduced_cost / pivot;
        state
            .columns
            .iter_mut()
            .zip(&self.effects)
            .for_each(|(v, effect)| v.reduced_cost -= rate * effect);
        state
            .slacks
            .iter_mut()
            .zip(&pivot_row)
            .for_each(|(v, effect)| v.reduced_cost -= rate * effect);

        let step = excess / pivot;
        pivot_row.iter_mut().for_each(|x| {
            *x = if x.abs() > NEGLIGIBLE {
                *x / pivot
            } else {
                0.0
            }
        });
        let sparse: Vec<(usize, f64)> = pivot_row
            .iter()
            .copied()
            .enumerate()
            .filter(|&(_, x)| x != 0.0)
            .collect();
        for other in (0..state.basis.len()).filter(|&other| other != position) {
            let effect = effect_on(&state.inverse[other]);
            if effect.abs() > NEGLIGIBLE {
                let (row, mut growth) = (&mut state.inverse[other], 0.0);
                for &(index, x) in &sparse {
                    let old = row[index];
                    row[index] = old - effect * x;
                    growth += row[index] * row[index] - old * old;
                }
                state.norms[other] = (state.norms[other] + growth).max(TOLERANCE);
                state.variable(state.basis[other]).value -= step * effect;
                budget.spend(sparse.len());
            }
        }
        budget.spend(state.basis.len() * (8 + entries.len()) + 4 * self.columns.len());
        state.norms[position] = dot(&pivot_row, &pivot_row);
        state.inverse[position] = pivot_row;

        let leaving = std::mem::replace(&mut state.basis[position], entering);
        let leaving = state.variable(leaving);
        (leaving.basic, leaving.value) = (
            false,
            if excess < 0.0 {
                leaving.low
            } else {
                leaving.high
            },
        );
        let entering = state.variable(entering);
        (entering.basic, entering.value, entering.reduced_cost) =
            (true, entering.value + step, 0.0);
        (rate * excess).abs()
    }
}

fn subtract(row: &mut [f64], times: f64, other: &[f64]) {
    row.iter_mut().zip(other).for_each(|(x, y)| *x -= times * y);
}

/// Eight sums side by side, which the compiler may not arrange by itself for floats.
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    a.iter()
        .zip(b)
        .for_each(|(a, b)| (0..8).for_each(|lane| sums[lane] += a[lane] * b[lane]));
    sums.into_iter()
        .chain(a_rest.iter().zip(b_rest).map(|(a, b)| a * b))
        .sum()
}

/// The new index of each item that stays.
fn renumber(stays: impl Iterator<Item = bool>) -> Vec<Option<u32>> {
    let mut next = 0..;
    stays
        .map(|stays| if stays { next.next() } else { None })
        .collect()
}

fn keep<T, U>(items: &mut Vec<T>, marks: &[Option<U>]) {
    let mut marks = marks.iter();
    items.retain(|_| marks.next().is_some_and(Option::is_some));
}
