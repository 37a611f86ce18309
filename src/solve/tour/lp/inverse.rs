//! The inverse of a square matrix, kept as the *operations* that solve its equations.
//!
//! The inverse itself would be a large table with few zeros. But each operation only scales one
//! equation and takes it from a few others, so the list of them is short.

use std::ops::Range;

use super::vector::NEGLIGIBLE;

/// Multiplies the number at `pivot` by `scale`, and then takes multiples of it from some others.
#[derive(Clone)]
struct Operation {
    pivot: usize,
    scale: f64,
    /// Its part of the list of multiples.
    multiples: Range<usize>,
}

#[derive(Clone, Default)]
pub(super) struct Inverse {
    operations: Vec<Operation>,
    /// The index of a number to take from, and how many times to take.
    multiples: Vec<(usize, f64)>,
}

impl Inverse {
    /// Adds the operation that turns `column` into a 1 at `pivot`, and zeros elsewhere. `divisor`
    /// is the column's entry at `pivot`.
    pub fn push(&mut self, pivot: usize, divisor: f64, column: impl Iterator<Item = (usize, f64)>) {
        let first = self.multiples.len();
        self.multiples
            .extend(column.filter(|&(index, _)| index != pivot));
        let multiples = first..self.multiples.len();
        if divisor != 1.0 || !multiples.is_empty() {
            self.operations.push(Operation {
                pivot,
                scale: 1.0 / divisor,
                multiples,
            });
        }
    }

    /// How many numbers it holds, which is about the steps that it takes to apply.
    pub fn size(&self) -> usize {
        self.operations.len() + self.multiples.len()
    }

    /// Turns the equations' right sides into the values of the unknowns.
    pub fn solve(&self, numbers: &mut [f64]) {
        for operation in &self.operations {
            if numbers[operation.pivot].abs() > NEGLIGIBLE {
                let scaled = numbers[operation.pivot] * operation.scale;
                numbers[operation.pivot] = scaled;
                for &(index, times) in &self.multiples[operation.multiples.clone()] {
                    numbers[index] -= times * scaled;
                }
            }
        }
    }

    /// Turns a coefficient for each unknown into how much of each equation to add up, so that the
    /// sum has those coefficients.
    pub fn solve_backward(&self, numbers: &mut [f64]) {
        for operation in self.operations.iter().rev() {
            let mut rest = numbers[operation.pivot];
            for &(index, times) in &self.multiples[operation.multiples.clone()] {
                rest -= times * numbers[index];
            }
            numbers[operation.pivot] = rest * operation.scale;
        }
    }
}
