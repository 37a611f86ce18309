//! Which method works on the tour when.
//!
//! Each proof is quick on its own kind of map and slow on the other's, so they take turns. Where
//! there is a second thread, it breeds short tours, and gives the search of the streets its turns.

use super::{
    best_tour::BestTour,
    cuts::Prover,
    improve::{Breeder, Improver},
    neighbours::all_neighbours,
    streets::{Network, all_networks, solve_streets},
};
use crate::{map::Map, solve::budget::Budget};

/// With more points, no proof is tried but that of the streets.
const MAX_PROVER_POINTS: usize = 1500;
/// With so few, the prover alone is done before anything else could start.
const FEW_POINTS: usize = 30;

/// The budget's steps for each entry of the table, to pick neighbours from it.
pub(super) const STEPS_TO_PICK: usize = 8;

/// The steps of the first search of the streets, which is enough for most maps that suit it.
const FIRST_STREET_STEPS: usize = 20_000_000;
/// A network is *narrow* if it has at most this many loops for each point. The search of the
/// streets is then the better proof, and first gets this share of what is left.
const NARROW_LOOPS: f64 = 0.65;
const NARROW_SHARE: f64 = 0.7;
/// The second thread breeds this many populations between its searches of the streets.
const POPULATIONS_PER_TURN: usize = 2;
/// The steps of the second thread's first such search, for each move between the tour and its
/// bound: the wider that gap, the less likely it is that breeding can close it.
const STREET_STEPS_PER_MOVE: usize = 50_000_000;

/// The share of what is left of the budget that the improver may use in a turn.
const IMPROVER_SHARE: f64 = 0.2;

/// On a thread that works alone, the improver has a short turn and a long one, of this many kicks
/// for each point. Between them, each proof has this share of what is left when it starts.
const FEW_KICKS: usize = 2;
const MANY_KICKS: usize = 20;
const FIRST_PROOF_SHARE: f64 = 0.3;

/// Works on the tour and its bound until they meet or the budget is spent.
pub(super) fn shorten_and_prove(map: &Map, best: &BestTour, budget: &mut Budget) {
    let points = best.distances.count();
    let steps_to_pick = STEPS_TO_PICK * points.pow(2);
    if best.is_proven() || !budget.can_afford(steps_to_pick) {
        return;
    }
    let neighbours = all_neighbours(best.distances);
    budget.spend(steps_to_pick);
    let mut improver = Improver::new(best, &neighbours);
    budget.stage(IMPROVER_SHARE, |budget| improver.run(best, 0, budget));

    let mut network = None;
    if points > FEW_POINTS && !best.is_proven() {
        let networks = all_networks(map, best.distances, budget);
        network = networks.into_iter().min_by_key(Network::loops);
    }
    // A search that could not even raise the bound would only take time from the improver.
    network.take_if(|network| !budget.can_afford(network.steps_to_begin()));
    let methods = Methods {
        best,
        neighbours: &neighbours,
        network,
    };
    if points > FEW_POINTS && budget.allows_threads() {
        let mut second_budget = budget.clone();
        std::thread::scope(|scope| {
            scope.spawn(|| methods.breed(&mut second_budget));
            methods.prove(improver, budget);
        });
    } else {
        methods.take_turns(improver, budget);
    }
}

/// What the methods work on.
struct Methods<'a> {
    best: &'a BestTour<'a>,
    neighbours: &'a [Vec<usize>],
    /// The streets, unless the map is too open for them.
    network: Option<Network>,
}

impl<'a> Methods<'a> {
    /// The work of a thread that is alone.
    fn take_turns(&self, mut improver: Improver, budget: &mut Budget) {
        let mut improve = |kicks_per_point: usize, budget: &mut Budget| {
            let kicks = kicks_per_point * self.neighbours.len();
            budget.stage(IMPROVER_SHARE, |budget| {
                improver.run(self.best, kicks, budget)
            });
        };
        let mut prover = None;
        budget.stage_of(FIRST_STREET_STEPS, |budget| self.search_streets(budget));
        improve(FEW_KICKS, budget);
        if self.is_narrow() {
            budget.stage(NARROW_SHARE, |budget| self.search_streets(budget));
        } else {
            budget.stage(FIRST_PROOF_SHARE, |budget| {
                self.run_prover(&mut prover, budget)
            });
            budget.stage(FIRST_PROOF_SHARE, |budget| self.search_streets(budget));
        }
        improve(MANY_KICKS, budget);
        self.run_prover(&mut prover, budget);
        improver.run(self.best, usize::MAX, budget);
    }

    /// The work of the first of two threads.
    fn prove(&self, mut improver: Improver, budget: &mut Budget) {
        if self.is_narrow() {
            budget.stage(NARROW_SHARE, |budget| self.search_streets(budget));
        } else {
            budget.stage_of(FIRST_STREET_STEPS, |budget| self.search_streets(budget));
        }
        self.run_prover(&mut None, budget);
        improver.run(self.best, usize::MAX, budget);
    }

    /// The work of the second.
    fn breed(&self, budget: &mut Budget) {
        let mut breeder = Breeder::new(self.best, self.neighbours);
        let mut steps_per_move = STREET_STEPS_PER_MOVE;
        while !self.best.ends_search(budget) {
            for _ in 0..POPULATIONS_PER_TURN {
                breeder.run(budget);
            }
            if self.is_narrow() {
                // The first thread is searching the streets.
                continue;
            }
            let gap = self.best.length().saturating_sub(self.best.bound());
            let steps = steps_per_move.saturating_mul(gap as usize);
            budget.stage_of(steps, |budget| self.search_streets(budget));
            steps_per_move = steps_per_move.saturating_mul(2);
        }
    }

    fn is_narrow(&self) -> bool {
        let most_loops = NARROW_LOOPS * self.neighbours.len() as f64;
        self.network
            .as_ref()
            .is_some_and(|network| network.loops() as f64 <= most_loops)
    }

    fn search_streets(&self, budget: &mut Budget) {
        if let Some(network) = &self.network {
            solve_streets(network, self.best, budget);
        }
    }

    /// Runs the prover, which is made when it is first wanted.
    fn run_prover(&self, prover: &mut Option<Prover<'a>>, budget: &mut Budget) {
        if self.neighbours.len() <= MAX_PROVER_POINTS && !self.best.ends_search(budget) {
            let prover =
                prover.get_or_insert_with(|| Prover::new(self.best, self.neighbours, budget));
            prover.run(budget);
        }
    }
}
