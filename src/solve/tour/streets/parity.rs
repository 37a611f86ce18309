//! Finding *odd borders*: places where a fractional route enters more often than it leaves.
//!
//! The *border* of a group of junctions is the streets that lead out of it. A route walks an even
//! number of those just once. So for any odd choice of them, it differs from "exactly these" in at
//! least one street. The groups tried are those that form as junctions are merged along the streets
//! that are most in doubt, since a broken border has little doubt in it.

use super::network::Network;
use crate::solve::{budget::Budget, tour::ranking::ranked};

/// A route differs from an odd choice by at least 1. This asks for a margin.
const MAX_DIFFERENCE: f64 = 0.95;
/// The budget's steps for each street of a border.
const STEPS_PER_STREET: usize = 20;

/// A street of a border, and whether it is among the odd number chosen.
pub(super) struct BorderStreet {
    pub street: usize,
    pub is_chosen: bool,
}

/// Odd choices that a route is too near to, if it walks each street once to the degree in `once`.
/// Where those are all whole, it finds one if there is any.
pub(super) fn find_odd_borders(
    network: &Network,
    once: &[f64],
    budget: &mut Budget,
) -> Vec<Vec<BorderStreet>> {
    let junctions = network.junctions.iter();
    let mut borders: Vec<Vec<usize>> = junctions.map(|junction| junction.streets.clone()).collect();
    let mut found: Vec<_> = borders
        .iter()
        .filter_map(|border| nearest_odd_choice(border, once))
        .collect();
    budget.spend(STEPS_PER_STREET * 2 * once.len());

    let doubtful: Vec<usize> = (0..once.len())
        .filter(|&street| doubt(once[street]) > 1.0 - MAX_DIFFERENCE)
        .collect();
    let mut merged_into: Vec<usize> = (0..borders.len()).collect();
    for &street in ranked(&doubtful, |&street| -doubt(once[street])) {
        let ends = network.streets[street].ends;
        let [kept, lost] = ends.map(|end| group_of(end, &merged_into));
        if kept == lost {
            continue;
        }
        merged_into[lost] = kept;
        for moved in std::mem::take(&mut borders[lost]) {
            match borders[kept].iter().position(|&other| other == moved) {
                Some(shared) => _ = borders[kept].swap_remove(shared),
                None => borders[kept].push(moved),
            }
        }
        budget.spend(STEPS_PER_STREET * borders[kept].len());
        found.extend(nearest_odd_choice(&borders[kept], once));
    }
    found
}

fn group_of(mut junction: usize, merged_into: &[usize]) -> usize {
    while merged_into[junction] != junction {
        junction = merged_into[junction];
    }
    junction
}

/// How far a value is from the nearer of 0 and 1.
fn doubt(value: f64) -> f64 {
    value.min(1.0 - value)
}

/// The odd choice of a border's streets that is most like `once`, if it is too much like it.
fn nearest_odd_choice(border: &[usize], once: &[f64]) -> Option<Vec<BorderStreet>> {
    let is_mostly_walked = |street: usize| once[street] > 0.5;
    let mut difference: f64 = border.iter().map(|&street| doubt(once[street])).sum();
    let mut flipped = None;
    let walked = border.iter().filter(|&&street| is_mostly_walked(street));
    if walked.count().is_multiple_of(2) {
        let by_doubt = |a: &&usize, b: &&usize| doubt(once[**a]).total_cmp(&doubt(once[**b]));
        let &most_doubtful = border.iter().max_by(by_doubt)?;
        difference += 1.0 - 2.0 * doubt(once[most_doubtful]);
        flipped = Some(most_doubtful);
    }
    let choice = border.iter().map(|&street| BorderStreet {
        street,
        is_chosen: is_mostly_walked(street) != (flipped == Some(street)),
    });
    (difference < MAX_DIFFERENCE).then(|| choice.collect())
}
