//! Finding the move count among the numbers that a program prints.

use crate::grade::output::Output;

/// How a program counted a walk in which every key was a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Counting {
    /// One more at each move, and the first move is given this number.
    Right { first: u64 },
    /// More at each move but not one more, as when frames are counted.
    Rising,
    /// The count was missing or wrong at this move, from 0.
    WrongAt(usize),
    /// It printed no number while it was played.
    Absent,
}

/// What the exercise demands of the count.
pub(super) const RIGHT_COUNT: &str = "each move prints the number of moves so far";

/// The numbers that a program may give its first move.
const FIRST_NUMBERS: [u64; 3] = [1, 0, 2];

impl Counting {
    /// Reads what was printed after each key. The last key wins, and need not be counted.
    pub fn of(outputs: &[Output]) -> Self {
        let all: Vec<Vec<u64>> = outputs.iter().map(Output::numbers).collect();
        let moves = &all[..all.len().saturating_sub(1)];
        let mut furthest = 0;
        for first in FIRST_NUMBERS {
            // A count of 0 is often not worth printing.
            let is_right = |(numbers, count): &(&Vec<u64>, u64)| {
                numbers.contains(count) || (*count == 0 && numbers.is_empty())
            };
            let right = moves.iter().zip(first..).take_while(is_right).count();
            if right == moves.len() && right > 1 {
                return Self::Right { first };
            }
            // One right number is likely chance, unless it is the usual first.
            if right > 1 || first == 1 {
                furthest = furthest.max(right);
            }
        }
        if moves.iter().all(Vec::is_empty) {
            Self::Absent
        } else if comes_late(&all.concat(), moves.len() as u64) {
            Self::Right { first: 1 }
        } else if rises(moves) {
            Self::Rising
        } else {
            Self::WrongAt(furthest)
        }
    }

    pub fn is_right(self) -> bool {
        matches!(self, Self::Right { .. })
    }

    /// Whether the exercise is satisfied with it.
    pub fn is_sound(self) -> bool {
        matches!(self, Self::Right { .. } | Self::Rising)
    }
}

/// Whether each count up to `last` is there in order, as it is when a program lags behind its keys.
fn comes_late(numbers: &[u64], last: u64) -> bool {
    let mut rest = numbers.iter();
    (1..=last).all(|count| rest.any(|number| *number == count))
}

/// Whether each move has a number that is higher than the one before.
fn rises(moves: &[Vec<u64>]) -> bool {
    let mut previous = None;
    for numbers in moves {
        let higher = numbers.iter().filter(|&number| Some(number) > previous);
        previous = higher.min();
        if previous.is_none() {
            return false;
        }
    }
    true
}
