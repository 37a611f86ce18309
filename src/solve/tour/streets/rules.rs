//! The rules that a shortest route's use of the streets obeys.
//!
//! A street has three *uses*: it can be walked *once*, or *twice*, out to one of its ends and back.
//! In a shortest route, the streets that are walked once make loops, and each that is walked twice
//! leads out to a new loop. There are too many rules to list, so only broken ones are looked for.

use super::{
    flow::find_starved_groups,
    network::{Heading, Network},
    parity::{BorderStreet, find_odd_borders},
};
use crate::solve::budget::Budget;

/// Each street has a number for each of its uses: once, and then twice toward each end.
pub(super) const USES: usize = 3;
/// A rule is broken only if its limit is passed by more than this.
const CLEAR_BREACH: f64 = 1e-3;
/// The budget's steps for trying the rules of a junction that a route may pass by.
const STEPS_PER_JUNCTION: usize = 200;

pub(super) fn once(street: usize) -> usize {
    USES * street
}

pub(super) fn twice(heading: Heading) -> usize {
    USES * heading.street + 1 + heading.end
}

/// The sum of some uses, each with a coefficient, is at most `limit`.
pub(super) struct UseRule {
    pub uses: Vec<(usize, f32)>,
    pub limit: f32,
}

impl UseRule {
    fn is_broken_by(&self, values: &[[f64; USES]]) -> bool {
        let terms = self.uses.iter();
        let sum: f64 = terms
            .map(|&(number, times)| values.as_flattened()[number] * f64::from(times))
            .sum();
        sum > f64::from(self.limit) + CLEAR_BREACH
    }
}

/// Some rules that these values of each street's uses break. Whole values that break none are a
/// route.
pub(super) fn broken_rules(
    network: &Network,
    values: &[[f64; USES]],
    budget: &mut Budget,
) -> Vec<UseRule> {
    let mut rules = Vec::new();
    let mut walked_once = Vec::new();
    let mut capacities = Vec::new();
    for (street, &[once, first, second]) in values.iter().enumerate() {
        if once + first + second > 1.0 + CLEAR_BREACH {
            rules.push(one_use_only(street));
        }
        walked_once.push(once);
        capacities.push([once / 2.0 + first, once / 2.0 + second]);
    }
    for (index, junction) in network.junctions.iter().enumerate() {
        if !junction.is_needed {
            budget.spend(STEPS_PER_JUNCTION);
            let ways: Vec<Heading> = network.ways_into(index).map(|(_, way)| way).collect();
            let own_rules = ways
                .iter()
                .map(|way| entered_if_used(way.street, &ways))
                .chain([no_turning_round(&ways)]);
            rules.extend(own_rules.filter(|rule| rule.is_broken_by(values)));
        }
    }
    for border in find_odd_borders(network, &walked_once, budget) {
        rules.push(not_exactly_these(border));
    }
    for ways in find_starved_groups(network, &capacities, budget) {
        rules.push(must_be_entered(ways));
    }
    rules
}

fn one_use_only(street: usize) -> UseRule {
    let numbers = once(street)..once(street + 1);
    UseRule {
        uses: numbers.map(|number| (number, 1.0)).collect(),
        limit: 1.0,
    }
}

/// The streets of a border that are walked once are not exactly the chosen ones.
fn not_exactly_these(border: Vec<BorderStreet>) -> UseRule {
    let mut uses = Vec::new();
    let mut limit = -1.0;
    for BorderStreet { street, is_chosen } in border {
        uses.push((once(street), if is_chosen { 1.0 } else { -1.0 }));
        limit += f32::from(is_chosen);
    }
    UseRule { uses, limit }
}

/// Of the ways into a group, two are walked once or one is walked twice. The signs are turned, to
/// make "at least 1" a limit.
pub(super) fn must_be_entered(ways: Vec<Heading>) -> UseRule {
    let mut uses = Vec::new();
    for heading in ways {
        uses.push((once(heading.street), -0.5));
        uses.push((twice(heading), -1.0));
    }
    UseRule { uses, limit: -1.0 }
}

/// If `street` is used at all, the junction with these ways into it is entered.
fn entered_if_used(street: usize, ways: &[Heading]) -> UseRule {
    let mut uses = Vec::new();
    for &way in ways {
        if way.street == street {
            uses.extend([(once(street), 0.5), (twice(way.reversed()), 1.0)]);
        } else {
            uses.extend([(once(way.street), -0.5), (twice(way), -1.0)]);
        }
    }
    UseRule { uses, limit: 0.0 }
}

/// A route that walks out to a junction that it need not visit goes on from there.
fn no_turning_round(ways: &[Heading]) -> UseRule {
    let mut uses = Vec::new();
    for &way in ways {
        uses.extend([
            (twice(way), 1.0),
            (twice(way.reversed()), -1.0),
            (once(way.street), -0.5),
        ]);
    }
    UseRule { uses, limit: 0.0 }
}
