//! Zero-half cuts: add up some rows, halve the sum, and round down. Whole tours still satisfy the
//! result, and with the right rows the fractional one does not. Blossoms and combs are among them.

use super::simplex::{Entries, Simplex};
use crate::solve::Budget;

/// A sum whose odd columns weigh less than 1 is violated; this asks for a margin.
const MAX_WEIGHT: f64 = 0.8;

/// A sum of rows, modulo 2.
#[derive(Clone)]
struct Sum {
    /// The fractional columns whose coefficient is odd.
    odd: Bits,
    /// Whether the limit is odd, once columns above a half are counted as 1.
    odd_limit: bool,
    rows: Bits,
}

/// Cuts as entries and a limit, the most promising first. The first `points` rows must be those
/// that give each point two links.
pub(super) fn find<R, C>(
    lp: &Simplex<R, C>,
    points: usize,
    most: usize,
    budget: &mut Budget,
) -> Vec<(Entries, u32)> {
    let values: Vec<f64> = lp.state.columns.iter().map(|column| column.value).collect();
    // An odd column is made even with one of its bounds, which costs its distance from that bound.
    let weight = |column: usize| values[column].min(1.0 - values[column]);
    let mut fractional: Vec<usize> = (0..values.len())
        .filter(|&column| weight(column) > 1e-6)
        .collect();
    fractional.sort_by(|&a, &b| weight(b).total_cmp(&weight(a)));
    let mut bit_of = vec![None; values.len()];
    fractional
        .iter()
        .enumerate()
        .for_each(|(bit, &column)| bit_of[column] = Some(bit));

    let mut sums = Vec::new();
    for (index, row) in lp
        .rows
        .iter()
        .enumerate()
        .filter(|&(index, _)| lp.state.slacks[index].value < 1e-6)
    {
        let mut sum = Sum {
            odd: Bits::new(fractional.len()),
            odd_limit: row.limit % 2 == 1,
            rows: Bits::new(lp.rows.len()),
        };
        sum.rows.flip(index);
        for &(column, _) in row
            .entries
            .iter()
            .filter(|(_, coefficient)| coefficient % 2 == 1)
        {
            bit_of[column as usize]
                .into_iter()
                .for_each(|bit| sum.odd.flip(bit));
            sum.odd_limit ^= values[column as usize] > 0.5;
        }
        budget.spend(2 * row.entries.len());
        sums.push(sum);
    }

    // Gaussian elimination, heaviest column first, noting each violated sum that turns up.
    let mut violated: Vec<(f64, Bits)> = Vec::new();
    for bit in 0..fractional.len() {
        let Some(pivot) = sums.iter().position(|sum| sum.odd.get(bit)) else {
            continue;
        };
        let pivot = sums.remove(pivot);
        budget.spend(6 * sums.len());
        for sum in sums.iter_mut().filter(|sum| sum.odd.get(bit)) {
            sum.odd.flip_all(&pivot.odd);
            sum.rows.flip_all(&pivot.rows);
            sum.odd_limit ^= pivot.odd_limit;
            let add = |total, bit: usize| {
                Some(total + weight(fractional[bit])).filter(|&total| total < MAX_WEIGHT)
            };
            if let Some(total) = sum.odd.ones().try_fold(0.0, add).filter(|_| sum.odd_limit) {
                let mut rows = sum.rows.clone();
                // All the points' rows together are even, so the smaller half does as well.
                if rows.ones().take_while(|&row| row < points).count() * 2 > points {
                    (0..points).for_each(|row| rows.flip(row));
                }
                let size: usize = rows.ones().map(|row| lp.rows[row].entries.len()).sum();
                violated.push(((1.0 - total) / (size as f64).sqrt(), rows));
            }
        }
    }
    violated.sort_by(|a, b| b.0.total_cmp(&a.0));
    violated.dedup_by(|a, b| a.1 == b.1);
    violated
        .iter()
        .take(most)
        .map(|(_, rows)| halve(lp, rows, &values, budget))
        .collect()
}

fn halve<R, C>(
    lp: &Simplex<R, C>,
    rows: &Bits,
    values: &[f64],
    budget: &mut Budget,
) -> (Entries, u32) {
    let (mut coefficients, mut limit) = (vec![0; values.len()], 0);
    for row in rows.ones().map(|row| &lp.rows[row]) {
        row.entries
            .iter()
            .for_each(|&(column, coefficient)| coefficients[column as usize] += coefficient);
        limit += row.limit;
        budget.spend(row.entries.len());
    }
    let mut entries = Vec::new();
    for ((column, coefficient), &value) in (0..).zip(coefficients).zip(values) {
        let rounding_up = u32::from(coefficient % 2 == 1 && value > 0.5);
        limit += rounding_up;
        if coefficient + rounding_up >= 2 {
            entries.push((column, (coefficient + rounding_up) / 2));
        }
    }
    budget.spend(2 * values.len());
    (entries, limit / 2)
}

#[derive(Clone, PartialEq, Eq)]
struct Bits(Vec<u64>);

impl Bits {
    fn new(count: usize) -> Self {
        Self(vec![0; count.div_ceil(64)])
    }

    fn get(&self, bit: usize) -> bool {
        self.0[bit / 64] >> (bit % 64) & 1 != 0
    }

    fn flip(&mut self, bit: usize) {
        self.0[bit / 64] ^= 1 << (bit % 64);
    }

    fn flip_all(&mut self, other: &Self) {
        self.0
            .iter_mut()
            .zip(&other.0)
            .for_each(|(word, other)| *word ^= other);
    }

    fn ones(&self) -> impl Iterator<Item = usize> + '_ {
        self.0.iter().enumerate().flat_map(|(index, &word)| {
            let rest = std::iter::successors(Some(word), |word| Some(word & word.wrapping_sub(1)));
            rest.take_while(|&word| word != 0)
                .map(move |word| index * 64 + word.trailing_zeros() as usize)
        })
    }
}
