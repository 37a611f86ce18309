//! Gaussian elimination on a matrix that is mostly zeros, which finds its inverse.
//!
//! Each step picks a *pivot*: an entry whose row is used to clear its column from the rows that
//! are still *open*. That spreads the row's other entries into them, so the pivot is taken from
//! the shortest open row, and the shortest column in it. This is Markowitz's rule, simplified.

use super::{inverse::Inverse, vector::NEGLIGIBLE};

/// A pivot is at least this share of its row's largest entry, which keeps rounding errors small.
const LEAST_PIVOT_SHARE: f64 = 0.1;
/// An entry that is smaller than this may be only a rounding error.
const LEAST_PIVOT: f64 = 1e-7;
/// Rows with more entries than this are all taken to be equally long.
const LONG_ROW: usize = 40;

/// An entry of a row or a column: its index along that, and its value.
type Entry = (usize, f64);

#[derive(Clone, Copy)]
pub(super) struct Pivot {
    pub row: usize,
    pub column: usize,
    value: f64,
}

/// The lists are kept from one matrix to the next, only to save making them again.
#[derive(Clone, Default)]
pub(super) struct Elimination {
    is_open: Vec<bool>,
    /// The entries of each open row.
    rows: Vec<Vec<Entry>>,
    /// For each column, the open rows that it has an entry in.
    open_rows: Vec<Vec<usize>>,
    /// For each column, its entries in the other rows.
    closed_entries: Vec<Vec<Entry>>,
    /// The rows that have had each length. Some have changed since.
    rows_by_length: Vec<Vec<usize>>,
    pub pivots: Vec<Pivot>,
}

impl Elimination {
    /// Starts a matrix with no entries. A row that is not open has an unknown of its own, which
    /// needs no column here.
    pub fn reset(&mut self, is_open: impl Iterator<Item = bool>) {
        self.is_open = is_open.collect();
        let size = self.is_open.len();
        empty_lists(&mut self.rows, size);
        empty_lists(&mut self.open_rows, size);
        empty_lists(&mut self.closed_entries, size);
        empty_lists(&mut self.rows_by_length, LONG_ROW + 1);
        self.pivots.clear();
    }

    pub fn set(&mut self, row: usize, column: usize, value: f64) {
        if self.is_open[row] {
            self.rows[row].push((column, value));
            self.open_rows[column].push(row);
        } else {
            self.closed_entries[column].push((row, value));
        }
    }

    /// The inverse, in which each column's unknown has the index of its pivot's row. A row that
    /// depends on the others gets no pivot, and counts as having an unknown of its own.
    pub fn invert(&mut self) -> Inverse {
        let mut inverse = Inverse::default();
        for row in 0..self.rows.len() {
            self.queue(row);
        }
        while let Some(row) = self.shortest_open_row() {
            self.is_open[row] = false;
            let entries = std::mem::take(&mut self.rows[row]);
            for &(column, _) in &entries {
                self.open_rows[column].retain(|&other| other != row);
            }
            if let Some(pivot) = self.choose_pivot(row, &entries) {
                self.clear_column(pivot, &entries, &mut inverse);
            }
            self.rows[row] = entries;
        }
        // The last pivot's row has just one unknown, and each that is found frees one more.
        for pivot in self.pivots.iter().rev() {
            let column = self.closed_entries[pivot.column].iter().copied();
            inverse.push(pivot.row, pivot.value, column);
        }
        inverse
    }

    fn queue(&mut self, row: usize) {
        if self.is_open[row] {
            self.rows_by_length[self.rows[row].len().min(LONG_ROW)].push(row);
        }
    }

    fn shortest_open_row(&mut self) -> Option<usize> {
        for (length, rows) in self.rows_by_length.iter_mut().enumerate() {
            while let Some(row) = rows.pop() {
                if self.is_open[row] && self.rows[row].len().min(LONG_ROW) == length {
                    return Some(row);
                }
            }
        }
        None
    }

    /// Of the entries of a row that are large enough, the one in the shortest column.
    fn choose_pivot(&self, row: usize, entries: &[Entry]) -> Option<Pivot> {
        let sizes = entries.iter().map(|(_, value)| value.abs());
        let least = LEAST_PIVOT.max(LEAST_PIVOT_SHARE * sizes.fold(0.0, f64::max));
        let &(column, value) = entries
            .iter()
            .filter(|(_, value)| value.abs() >= least)
            .min_by_key(|(column, _)| self.open_rows[*column].len())?;
        Some(Pivot { row, column, value })
    }

    /// Takes the pivot's row, which has these entries, from each open row that is in its column.
    fn clear_column(&mut self, pivot: Pivot, entries: &[Entry], inverse: &mut Inverse) {
        let open_rows = std::mem::take(&mut self.open_rows[pivot.column]);
        let multiples = open_rows.iter().map(|&row| {
            let times = self.take_entry(row, pivot.column) / pivot.value;
            for &(column, value) in entries {
                if column != pivot.column {
                    self.add_to_entry(row, column, -times * value);
                }
            }
            self.queue(row);
            (row, times)
        });
        inverse.push(pivot.row, 1.0, multiples);
        self.open_rows[pivot.column] = open_rows;
        for &(column, value) in entries {
            self.closed_entries[column].push((pivot.row, value));
        }
        self.pivots.push(pivot);
    }

    fn take_entry(&mut self, row: usize, column: usize) -> f64 {
        let entries = &mut self.rows[row];
        let place = entries.iter().position(|entry| entry.0 == column);
        let (_, value) = entries.swap_remove(place.expect("a column lists only its own rows"));
        value
    }

    fn add_to_entry(&mut self, row: usize, column: usize, amount: f64) {
        let entries = &mut self.rows[row];
        let Some(place) = entries.iter().position(|entry| entry.0 == column) else {
            entries.push((column, amount));
            self.open_rows[column].push(row);
            return;
        };
        entries[place].1 += amount;
        if entries[place].1.abs() < NEGLIGIBLE {
            entries.swap_remove(place);
            self.open_rows[column].retain(|&other| other != row);
        }
    }
}

/// Makes this many empty lists, of those that there are.
fn empty_lists<T>(lists: &mut Vec<Vec<T>>, count: usize) {
    lists.resize_with(count, Vec::new);
    for list in lists {
        list.clear();
    }
}
