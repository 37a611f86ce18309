//! How often each street is walked, as a linear programme.
//!
//! A street that is not walked through is still entered from both ends for its coins, so all but
//! its longest block is walked twice. A column for each of its uses has what that costs instead.

use super::{
    euler::euler_walk,
    network::{Heading, Network},
    plan::{Block, Plan},
    rules::{USES, UseRule, broken_rules, must_be_entered, once, twice},
};
use crate::{
    map::Map,
    solve::{
        budget::Budget,
        tour::{
            best_tour::{BestTour, LEAST_SAVING},
            branch::{Relaxation, discount, search},
            distances::{Distances, EXIT, FIRST_COIN, START},
            lp::{LinearProgramme, Term},
        },
    },
};

/// The start and the exit each have the closing link, and one other.
const STREETS_AT_AN_END: f64 = 2.0;
/// The budget's steps for each term of a new row.
const STEPS_PER_TERM: usize = 50;

/// The network of each plan that the map suits.
pub(in crate::solve::tour) fn all_networks(
    map: &Map,
    distances: &Distances,
    budget: &mut Budget,
) -> Vec<Network> {
    let plans = [
        Plan::of_links(distances, budget),
        Plan::of_floor(map, distances, budget),
    ];
    let plans = plans.into_iter().flatten();
    plans
        .map(|plan| Network::of_plan(plan, distances.count(), budget))
        .collect()
}

/// Raises the bound of `best`, and offers it any shorter tour that turns up.
pub(in crate::solve::tour) fn solve_streets(
    network: &Network,
    best: &BestTour,
    budget: &mut Budget,
) {
    if best.ends_search(budget) {
        return;
    }
    let mut relaxation = StreetRelaxation::new(network, best.distances.count());
    let entrances = (FIRST_COIN..network.junctions.len())
        .filter(|&junction| network.junctions[junction].is_needed)
        .map(|junction| network.ways_into(junction).map(|(_, way)| way).collect());
    relaxation.add_rules(entrances.map(must_be_entered).collect(), budget);
    let goal = best.length() - LEAST_SAVING;
    best.raise_bound(search(&mut relaxation, goal, best, budget));
}

struct StreetRelaxation<'a> {
    /// A column's tag is the number of its use.
    lp: LinearProgramme<(), usize>,
    network: &'a Network,
    points: usize,
}

impl<'a> StreetRelaxation<'a> {
    fn new(network: &'a Network, points: usize) -> Self {
        let length = |block: &Block| f64::from(block.length);
        let mut lp = LinearProgramme::new();
        for _ in [START, EXIT] {
            lp.add_row(Vec::new(), STREETS_AT_AN_END..=STREETS_AT_AN_END, ());
        }
        let mut add_use = |number: usize, terms: Vec<Term>, cost: f64| {
            lp.add_column(
                terms,
                cost - discount(number, network.streets.len()),
                number,
            );
        };
        let mut fixed_cost = 2.0 * network.dead_ends.iter().map(length).sum::<f64>();
        for (index, street) in network.streets.iter().enumerate().skip(1) {
            let through: f64 = street.blocks.iter().map(length).sum();
            let longest = length(&street.blocks[street.longest_block()]);
            let not_through = 2.0 * (through - longest);
            fixed_cost += not_through;
            if street.is_outermost() {
                add_use(once(index), vec![Term::new(street.ends[0], 1.0)], through);
            } else {
                add_use(once(index), Vec::new(), through - not_through);
                for end in 0..2 {
                    add_use(
                        twice(Heading { street: index, end }),
                        Vec::new(),
                        2.0 * longest,
                    );
                }
            }
        }
        // Every route has the closing link, so that carries what every route costs.
        add_use(
            once(0),
            vec![Term::new(START, 1.0), Term::new(EXIT, 1.0)],
            fixed_cost,
        );
        lp.fix(lp.columns().len() - 1, 1.0);
        Self {
            lp,
            network,
            points,
        }
    }

    /// The value of each use in the last solution, a street at a time.
    fn values(&self) -> Vec<[f64; USES]> {
        let mut values = vec![[0.0; USES]; self.network.streets.len()];
        for (&number, value) in self.lp.columns().iter().zip(self.lp.values()) {
            values.as_flattened_mut()[number] = value;
        }
        values
    }

    fn add_rules(&mut self, rules: Vec<UseRule>, budget: &mut Budget) {
        // A use that was too costly has lost its column.
        let mut columns = vec![None; USES * self.network.streets.len()];
        for (column, &number) in self.lp.columns().iter().enumerate() {
            columns[number] = Some(column);
        }
        for UseRule { uses, limit } in rules {
            budget.spend(STEPS_PER_TERM * uses.len());
            let mut terms = Vec::new();
            let mut least = 0.0;
            for (number, coefficient) in uses {
                terms.extend(columns[number].map(|column| Term::new(column, coefficient)));
                least += coefficient.min(0.0);
            }
            self.lp
                .add_row(terms, least.min(limit).into()..=limit.into(), ());
        }
    }
}

impl Relaxation for StreetRelaxation<'_> {
    type Row = ();
    type Column = usize;

    fn lp(&mut self) -> &mut LinearProgramme<(), usize> {
        &mut self.lp
    }

    fn add_cuts(&mut self, _: bool, budget: &mut Budget) -> bool {
        let rules = broken_rules(self.network, &self.values(), budget);
        if rules.is_empty() {
            return false;
        }
        self.lp.remove_idle_rows();
        self.add_rules(rules, budget);
        true
    }

    fn whole_tour(&self) -> Option<Vec<usize>> {
        let mut blocks = self.network.dead_ends.repeat(2);
        for (street, uses) in self.network.streets.iter().zip(self.values()).skip(1) {
            let [once, first, second] = uses.map(|value| value > 0.5);
            let mut walked = street.blocks.clone();
            if !(once || first || second) {
                walked.swap_remove(street.longest_block());
            }
            blocks.extend(walked.repeat(if once { 1 } else { 2 }));
        }
        let steps: Vec<[usize; 2]> = blocks.iter().map(|block| block.ends).collect();
        let mut tour = vec![EXIT];
        let mut is_left = vec![true; self.points];
        is_left[EXIT] = false;
        for place in euler_walk(self.network.places, &steps) {
            if place < self.points && is_left[place] {
                is_left[place] = false;
                tour.push(place);
            }
        }
        (tour.len() == self.points).then_some(tour)
    }
}
