//! Breeding short tours, by Nagata's edge assembly crossover.
//!
//! A *population* starts as rough tours. In each *generation*, every tour in turn is a mother. She
//! has a child for each of some swaps with another tour, and the best child takes her place. Once
//! the tours are all alike there is nothing left to swap, so the best child is not just the
//! shortest, but the one that saves the most for the variety that it costs.

use super::{chains::Improver, child::Child, dice::Dice, founder, genes::Genes, swaps::find_swaps};
use crate::solve::{budget::Budget, tour::best_tour::BestTour};

const SEED: u64 = 3;
/// The first population has this many tours, and each later one is larger by a share of that.
const FIRST_SIZE: usize = 20;
const GROWTH_DIVISOR: usize = 5;
const MAX_SIZE: usize = 300;
const MAX_CHILDREN: usize = 20;
/// A population is done when this many generations in a row have not shortened any tour.
const PATIENCE: usize = 4;
/// The share of founders that follow a sketch, if there is one.
const SKETCH_SHARE: f64 = 0.7;
/// Founders need not be good, so they are tidied only by short chains.
const FOUNDER_CHAIN: usize = 3;
/// The cost in variety of a child that costs none, which is to be divided by.
const LEAST_COST: f64 = 1e-3;
/// A child that only adds variety scores this for each unit, which is less than any saving does.
const VARIETY_SCORE: f64 = 1e-9;

/// The budget's steps for each point, to make a founder and to find swaps.
const STEPS_TO_FOUND: usize = 300;
const STEPS_TO_COMPARE: usize = 10;

pub(in crate::solve::tour) struct Breeder<'a> {
    best: &'a BestTour<'a>,
    neighbours: &'a [Vec<usize>],
    tidier: Improver<'a>,
    population: Vec<Genes>,
    size: usize,
    dice: Dice,
}

impl<'a> Breeder<'a> {
    pub fn new(best: &'a BestTour<'a>, neighbours: &'a [Vec<usize>]) -> Self {
        Self {
            best,
            neighbours,
            tidier: Improver::new(best, neighbours).with_max_chain(FOUNDER_CHAIN),
            population: Vec::new(),
            size: FIRST_SIZE,
            dice: Dice::new(SEED),
        }
    }

    /// Breeds a new population for as long as that helps, and offers each record to the best tour.
    pub fn run(&mut self, budget: &mut Budget) {
        let earlier_best = Genes::new(&self.best.tour(), self.best.distances);
        self.population.clear();
        while self.population.len() < self.size {
            if self.best.ends_search(budget) {
                return;
            }
            self.add_founder(budget);
        }
        self.breed(budget);
        // Had it joined sooner, its links would have crowded out all others.
        self.population[0] = earlier_best;
        self.breed(budget);
        self.size = MAX_SIZE.min(self.size + self.size / GROWTH_DIVISOR);
    }

    fn add_founder(&mut self, budget: &mut Budget) {
        let distances = self.best.distances;
        let tour = match self.best.sketch(self.dice.fraction()) {
            Some(sketch) if self.dice.fraction() < SKETCH_SHARE => {
                founder::from_sketch(&sketch, distances, &mut self.dice)
            }
            _ => founder::from_short_links(distances, self.neighbours, &mut self.dice),
        };
        budget.spend(STEPS_TO_FOUND * tour.len());
        let tour = self.tidier.tidy(tour, budget);
        self.best.offer(tour);
        self.population.push(Genes::new(tour, distances));
    }

    fn breed(&mut self, budget: &mut Budget) {
        let mut stalls = 0;
        while stalls < PATIENCE {
            stalls += 1;
            self.dice.shuffle(&mut self.population);
            for mother in 0..self.size {
                if self.best.ends_search(budget) {
                    return;
                }
                let Some(child) = self.best_child(mother, budget) else {
                    continue;
                };
                if child.length < self.population[mother].length {
                    stalls = 0;
                }
                if child.length < self.best.length().into() {
                    self.best.offer(&child.loop_from(0));
                }
                self.population[mother] = child;
            }
        }
    }

    /// The best child of the tour at this index and the next, if any is better than its mother.
    fn best_child(&mut self, index: usize, budget: &mut Budget) -> Option<Genes> {
        let mother = &self.population[index];
        let father = &self.population[(index + 1) % self.size];
        budget.spend(STEPS_TO_COMPARE * mother.points());
        let mut chosen = None;
        let mut top_score = 0.0;
        for swap in find_swaps(mother, father, MAX_CHILDREN, &mut self.dice) {
            let child = Child::new(mother, &swap, self.best.distances, self.neighbours, budget);
            let Some(mut child) = child else {
                continue;
            };
            let score = self.score(mother, &mut child);
            if score > top_score {
                chosen = Some(child.genes);
                top_score = score;
            }
        }
        chosen
    }

    /// How good it would be for `child` to replace its mother. It is positive only for a gain.
    fn score(&self, mother: &Genes, child: &mut Child) -> f64 {
        let saving = (mother.length - child.genes.length) as f64;
        if saving < 0.0 {
            return saving;
        }
        child.changed.sort_unstable();
        child.changed.dedup();
        let mut variety_lost = 0.0;
        for &point in &child.changed {
            variety_lost += self.commonness(point, &child.genes, mother);
            variety_lost -= self.commonness(point, mother, &child.genes);
        }
        if saving == 0.0 {
            -variety_lost * VARIETY_SCORE
        } else {
            saving / variety_lost.max(LEAST_COST)
        }
    }

    /// How common in the population those links of `point` are that `tour` has and `other` lacks.
    /// Each further tour that shares a link counts for less, so that rare links are kept.
    fn commonness(&self, point: usize, tour: &Genes, other: &Genes) -> f64 {
        let mut commonness = 0.0;
        for end in tour.linked_to(point) {
            if point < end && !other.has_link(point, end) {
                let sharers = self
                    .population
                    .iter()
                    .filter(|genes| genes.has_link(point, end));
                let others = sharers.filter(|&genes| !std::ptr::eq(genes, tour)).count();
                commonness += (others as f64).ln_1p();
            }
        }
        commonness
    }
}
