//! Zero-half cuts: add up some rows, halve the sum, and round down.
//!
//! Whole tours still satisfy the result, and with the right rows the fractional one does not. The
//! blossom and comb cuts of the textbooks are among them.
//!
//! Rounding down gains a half if the sum's limit is odd. But each odd coefficient must first be
//! made even, which loses the column's *fraction*: its distance from 0 or 1. So the aim is a sum of
//! *tight* rows, those that are met exactly, with an odd limit and few odd fractional columns. Only
//! odd and even matter, so Gaussian elimination on sets of bits can look for one.

use fixedbitset::FixedBitSet;

use crate::solve::{
    budget::Budget,
    tour::lp::{LinearProgramme, Term},
};

/// The solution breaks a cut whose odd columns' fractions add up to less than 1. This asks for a
/// margin.
const MAX_LOSS: f64 = 0.8;
const ROUNDING_ERROR: f64 = 1e-6;

/// The budget's steps for reading a term, for looking at a sum, and for halving a coefficient.
const STEPS_PER_TERM: usize = 2;
const STEPS_PER_SUM: usize = 6;
const STEPS_PER_COLUMN: usize = 2;

/// A row to add: its terms must come to at most its limit.
pub(super) struct HalfCut {
    pub terms: Vec<Term>,
    pub limit: u32,
}

/// Up to `most` cuts that the last solution breaks, the most promising first. The first `points`
/// rows must be those that give each point two links.
pub(super) fn find_half_cuts<R, C>(
    lp: &LinearProgramme<R, C>,
    points: usize,
    most: usize,
    budget: &mut Budget,
) -> Vec<HalfCut> {
    let columns = FractionalColumns::new(lp);
    let mut sums = Vec::new();
    for row in 0..lp.rows().len() {
        if lp.slack(row) < ROUNDING_ERROR {
            sums.push(RowSum::of_row(lp, row, &columns));
            budget.spend(STEPS_PER_TERM * lp.terms(row).len());
        }
    }
    let mut broken = eliminate(sums, &columns, lp, points, budget);
    broken.sort_by(|a, b| b.promise.total_cmp(&a.promise));
    broken.dedup_by(|a, b| a.rows == b.rows);
    let mut cuts = Vec::new();
    for sum in broken.iter().take(most) {
        cuts.push(halve(lp, &sum.rows, budget));
    }
    cuts
}

/// The columns that are neither 0 nor 1. Each has a bit, and the largest fraction has the first.
struct FractionalColumns {
    fraction_of_bit: Vec<f64>,
    bit_of_column: Vec<Option<usize>>,
}

impl FractionalColumns {
    fn new<R, C>(lp: &LinearProgramme<R, C>) -> Self {
        let mut columns = lp.fractional_columns(ROUNDING_ERROR);
        columns.sort_by(|&a, &b| lp.fraction(b).total_cmp(&lp.fraction(a)));
        let mut bit_of_column = vec![None; lp.columns().len()];
        for (bit, &column) in columns.iter().enumerate() {
            bit_of_column[column] = Some(bit);
        }
        let fraction_of_bit = columns.iter().map(|&column| lp.fraction(column)).collect();
        Self {
            fraction_of_bit,
            bit_of_column,
        }
    }

    fn count(&self) -> usize {
        self.fraction_of_bit.len()
    }
}

/// A sum of rows, of which only what is odd is kept.
struct RowSum {
    rows: FixedBitSet,
    /// The bits of the fractional columns whose coefficient is odd.
    odd_columns: FixedBitSet,
    /// Whether the limit is odd, once the odd coefficients are made even.
    has_odd_limit: bool,
}

impl RowSum {
    fn of_row<R, C>(lp: &LinearProgramme<R, C>, row: usize, columns: &FractionalColumns) -> Self {
        let mut rows = FixedBitSet::with_capacity(lp.rows().len());
        rows.insert(row);
        let mut odd_columns = FixedBitSet::with_capacity(columns.count());
        let mut limit = lp.limit(row);
        for term in lp.terms(row) {
            if term.coefficient % 2 == 1 {
                if let Some(bit) = columns.bit_of_column[term.index()] {
                    odd_columns.insert(bit);
                }
                limit += u32::from(rounds_up(lp.value(term.index())));
            }
        }
        Self {
            rows,
            odd_columns,
            has_odd_limit: limit % 2 == 1,
        }
    }

    /// Adds another sum. Whatever is odd in both becomes even.
    fn add(&mut self, other: &Self) {
        self.rows ^= &other.rows;
        self.odd_columns ^= &other.odd_columns;
        self.has_odd_limit ^= other.has_odd_limit;
    }

    /// The total fraction of its odd columns, if it makes a cut that the solution clearly breaks.
    fn loss_if_broken(&self, columns: &FractionalColumns) -> Option<f64> {
        if !self.has_odd_limit {
            return None;
        }
        let mut loss = 0.0;
        for bit in self.odd_columns.ones() {
            loss += columns.fraction_of_bit[bit];
            if loss >= MAX_LOSS {
                return None;
            }
        }
        Some(loss)
    }
}

/// Whether the odd coefficient of a column with this value is made even by adding 1 to it, and to
/// the limit. Otherwise 1 is taken from the coefficient alone.
fn rounds_up(value: f64) -> bool {
    value > 0.5
}

/// A sum of rows whose cut the solution breaks.
struct BrokenSum {
    rows: FixedBitSet,
    /// This is higher for a cut that is broken by more, and for one with fewer terms.
    promise: f64,
}

impl BrokenSum {
    fn new<R, C>(lp: &LinearProgramme<R, C>, sum: &RowSum, loss: f64, points: usize) -> Self {
        let mut rows = sum.rows.clone();
        // All the points' rows together are even, so the smaller half of them does as well.
        if rows.count_ones(..points) * 2 > points {
            rows.toggle_range(..points);
        }
        let terms: usize = rows.ones().map(|row| lp.terms(row).len()).sum();
        let promise = (1.0 - loss) / (terms as f64).sqrt();
        Self { rows, promise }
    }
}

/// Makes one column after another even in every sum, and notes each broken sum that turns up.
fn eliminate<R, C>(
    mut sums: Vec<RowSum>,
    columns: &FractionalColumns,
    lp: &LinearProgramme<R, C>,
    points: usize,
    budget: &mut Budget,
) -> Vec<BrokenSum> {
    let mut broken = Vec::new();
    for bit in 0..columns.count() {
        let Some(first_odd) = sums.iter().position(|sum| sum.odd_columns.contains(bit)) else {
            continue;
        };
        let pivot = sums.remove(first_odd);
        budget.spend(STEPS_PER_SUM * sums.len());
        for sum in &mut sums[first_odd..] {
            if sum.odd_columns.contains(bit) {
                sum.add(&pivot);
                if let Some(loss) = sum.loss_if_broken(columns) {
                    broken.push(BrokenSum::new(lp, sum, loss, points));
                }
            }
        }
    }
    broken
}

/// Adds up `rows` in full, makes each coefficient even, and halves the result.
fn halve<R, C>(lp: &LinearProgramme<R, C>, rows: &FixedBitSet, budget: &mut Budget) -> HalfCut {
    let mut coefficients = vec![0; lp.columns().len()];
    let mut limit = 0;
    for row in rows.ones() {
        for term in lp.terms(row) {
            coefficients[term.index()] += term.coefficient;
        }
        limit += lp.limit(row);
        budget.spend(lp.terms(row).len());
    }
    let mut terms = Vec::new();
    for (column, mut coefficient) in coefficients.into_iter().enumerate() {
        if coefficient % 2 == 1 && rounds_up(lp.value(column)) {
            coefficient += 1;
            limit += 1;
        }
        if coefficient >= 2 {
            terms.push(Term::new(column, coefficient / 2));
        }
    }
    budget.spend(STEPS_PER_COLUMN * lp.columns().len());
    HalfCut {
        terms,
        limit: limit / 2,
    }
}
