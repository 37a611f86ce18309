//! Finding groups of junctions that a fractional route does not fully get to.
//!
//! Each street can carry some *flow* each way, and a route can carry a flow of 1 from the start to
//! any junction that it visits. Ford and Fulkerson's method sends what it can along one path after
//! another. If it gets stuck short of 1, the junctions that can still send to the target are such a
//! group.

use super::network::{Heading, Network};
use crate::solve::{budget::Budget, tour::distances::START};

/// A flow of this much counts as whole.
const ENOUGH: f64 = 0.999;
const ROUNDING_ERROR: f64 = 1e-6;
/// The budget's steps for each junction that a search for a path visits.
const STEPS_PER_VISIT: usize = 30;

/// The ways into each of some groups that too little can flow to, if there is any such group.
/// `capacities` says what each street can carry toward each of its ends.
pub(super) fn find_starved_groups(
    network: &Network,
    capacities: &[[f64; 2]],
    budget: &mut Budget,
) -> Vec<Vec<Heading>> {
    let mut flow = Flow {
        network,
        room: capacities.to_vec(),
        is_source: vec![false; network.junctions.len()],
        onward: vec![None; network.junctions.len()],
        group: Vec::new(),
    };
    flow.is_source[START] = true;
    let mut found = Vec::new();
    for target in START + 1..network.junctions.len() {
        if !network.junctions[target].is_needed {
            continue;
        }
        if !found.is_empty() && budget.is_spent() {
            break;
        }
        flow.room.copy_from_slice(capacities);
        if !flow.feed(target, budget) {
            found.push(flow.ways_into_group());
        }
        // Any group that holds this junction has had its turn, and paths from here are shorter.
        flow.is_source[target] = true;
        budget.spend(capacities.len());
    }
    found
}

struct Flow<'a> {
    network: &'a Network,
    /// How much more each street can carry toward each end.
    room: Vec<[f64; 2]>,
    is_source: Vec<bool>,
    /// The junctions found to have a path to the target, which is the first of them.
    group: Vec<usize>,
    /// The first step of that path, for each of them but the target.
    onward: Vec<Option<Heading>>,
}

impl Flow<'_> {
    /// Sends flow from the sources to `target`, and returns whether enough got there.
    fn feed(&mut self, target: usize, budget: &mut Budget) -> bool {
        let mut arrived = 0.0;
        while arrived < ENOUGH {
            let source = self.find_source(target);
            budget.spend(STEPS_PER_VISIT * self.group.len());
            match source {
                Some(source) => arrived += self.send_from(source),
                None => return false,
            }
        }
        true
    }

    /// Searches back from `target` along streets with room, as far as the nearest source.
    fn find_source(&mut self, target: usize) -> Option<usize> {
        for junction in self.group.drain(..) {
            self.onward[junction] = None;
        }
        self.group.push(target);
        let mut next = 0;
        while let Some(&here) = self.group.get(next) {
            if self.is_source[here] {
                return Some(here);
            }
            next += 1;
            for (from, heading) in self.network.ways_into(here) {
                let has_room = self.room[heading.street][heading.end] > ROUNDING_ERROR;
                if has_room && !self.is_in_group(from) {
                    self.onward[from] = Some(heading);
                    self.group.push(from);
                }
            }
        }
        None
    }

    /// Sends all that fits along the path from `source`, and returns how much that is.
    fn send_from(&mut self, source: usize) -> f64 {
        let mut path = Vec::new();
        let mut amount = f64::INFINITY;
        let mut here = source;
        while let Some(heading) = self.onward[here] {
            path.push(heading);
            amount = amount.min(self.room[heading.street][heading.end]);
            here = self.network.streets[heading.street].ends[heading.end];
        }
        for Heading { street, end } in path {
            self.room[street][end] -= amount;
            // A later path may send this flow back.
            self.room[street][1 - end] += amount;
        }
        amount
    }

    fn is_in_group(&self, junction: usize) -> bool {
        junction == self.group[0] || self.onward[junction].is_some()
    }

    fn ways_into_group(&self) -> Vec<Heading> {
        let members = self.group.iter();
        members
            .flat_map(|&junction| self.network.ways_into(junction))
            .filter(|&(from, _)| !self.is_in_group(from))
            .map(|(_, heading)| heading)
            .collect()
    }
}
