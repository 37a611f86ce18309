//! The numbers that state a programme: coefficients, limits and costs.
//!
//! Most coefficients are 0, so only the others are stored. Each is stored twice, with its row and
//! with its column, because the simplex method reads the matrix both ways.

use super::renumbering::Renumbering;

/// A coefficient that is not 0. In a row its index is a column's, and in a column a row's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Term {
    index: u32,
    coefficient: f32,
}

impl Term {
    pub fn new(index: usize, coefficient: f32) -> Self {
        Self {
            index: index as u32,
            coefficient,
        }
    }

    pub fn index(self) -> usize {
        self.index as usize
    }

    /// The coefficient multiplied by `factor`.
    pub(super) fn times(self, factor: f64) -> f64 {
        f64::from(self.coefficient) * factor
    }
}

#[derive(Clone)]
pub(super) struct MatrixRow {
    pub terms: Vec<Term>,
    pub limit: f64,
    /// For how many solutions in a row it has played no part.
    pub idle_rounds: u32,
}

#[derive(Clone)]
pub(super) struct MatrixColumn {
    pub terms: Vec<Term>,
    pub cost: f64,
}

#[derive(Clone, Default)]
pub(super) struct Matrix {
    pub rows: Vec<MatrixRow>,
    pub columns: Vec<MatrixColumn>,
}

impl Matrix {
    pub fn add_row(&mut self, terms: Vec<Term>, limit: f64) {
        let row = self.rows.len();
        for term in &terms {
            let column = &mut self.columns[term.index()];
            column.terms.push(Term::new(row, term.coefficient));
        }
        self.rows.push(MatrixRow {
            terms,
            limit,
            idle_rounds: 0,
        });
    }

    pub fn add_column(&mut self, terms: Vec<Term>, cost: f64) {
        let column = self.columns.len();
        for term in &terms {
            let row = &mut self.rows[term.index()];
            row.terms.push(Term::new(column, term.coefficient));
        }
        self.columns.push(MatrixColumn { terms, cost });
    }

    /// Removes the rows and columns that go, and their terms from those that stay.
    pub fn renumber(&mut self, rows: &Renumbering, columns: &Renumbering) {
        rows.apply(&mut self.rows);
        columns.apply(&mut self.columns);
        for row in &mut self.rows {
            renumber_terms(&mut row.terms, columns);
        }
        for column in &mut self.columns {
            renumber_terms(&mut column.terms, rows);
        }
    }
}

fn renumber_terms(terms: &mut Vec<Term>, renumbering: &Renumbering) {
    terms.retain_mut(|term| {
        let Some(index) = renumbering.new_index(term.index()) else {
            return false;
        };
        term.index = index as u32;
        true
    });
}
