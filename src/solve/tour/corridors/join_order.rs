//! The order in which to build the floor up from single cells, two regions at a time.
//!
//! The work of a join grows about fivefold with each door, so a good order keeps every region's
//! doors few. An *attempt* always takes the join that looks best, with some randomness, and the
//! cheapest of several attempts wins. The cells are the first regions, and each join makes the
//! next.

use std::{cmp::Reverse, collections::BinaryHeap};

use rand_pcg::{Pcg32, rand_core::Rng as _};

use super::{
    door_use::MAX_DOORS,
    floor::{DoorId, FloorGraph, outer_doors},
    region::{CHOICES_PER_DOOR, STEPS_PER_PAIR},
};
use crate::solve::budget::Budget;

/// In how many ways a route can use the doors of a region, for each count of doors.
const DOOR_USES: [f64; MAX_DOORS + 1] = [
    1.0, 2.0, 6.0, 24.0, 112.0, 568.0, 3032.0, 16768.0, 95200.0, 551_616.0,
];
/// A join that leaves no more doors than this, and no more than there were, is always worth it.
const HARMLESS_DOORS: usize = 3;
/// Scores are multiplied by this and rounded, as a queue needs whole numbers to sort.
const SCORE_SCALE: f64 = 16.0;
/// An attempt's greed is the least, and a random part of the range.
const LEAST_GREED: f64 = 0.5;
const GREED_RANGE: f64 = 4.0;

const MAX_ATTEMPTS: usize = 200;
/// If this many attempts all fail, the floor is too open.
const ATTEMPTS_BEFORE_GIVING_UP: usize = 26;
/// The budget's steps for each cell in one attempt.
const STEPS_PER_CELL: usize = 500;

/// The indices of two regions to join.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct RegionPair {
    pub first: usize,
    pub second: usize,
}

/// The cheapest order of joins that it finds, if any would take at most `max_steps`.
pub(super) fn choose_joins(
    floor: &FloorGraph,
    mut max_steps: f64,
    budget: &mut Budget,
) -> Option<Vec<RegionPair>> {
    let mut rng = Pcg32::new(1, 1);
    let mut cheapest = None;
    let steps_per_attempt = STEPS_PER_CELL * floor.cells.len();
    for attempts in 1..=MAX_ATTEMPTS {
        let mut attempt = JoinAttempt::new(floor, &mut rng);
        attempt.join_within(max_steps);
        if attempt.joins.len() + 1 == floor.cells.len() {
            max_steps = attempt.steps;
            cheapest = Some(attempt.joins);
        }
        budget.spend(steps_per_attempt);
        let is_hopeless = cheapest.is_none() && attempts >= ATTEMPTS_BEFORE_GIVING_UP;
        // Looking for an order should not cost much more than a better one could save.
        let has_looked_enough = (attempts * steps_per_attempt) as f64 > max_steps / 2.0;
        if is_hopeless || has_looked_enough || budget.is_spent() {
            break;
        }
    }
    cheapest
}

/// A join that could be made. The best sorts first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct JoinCandidate {
    may_do_harm: bool,
    score: i64,
    pair: RegionPair,
}

struct JoinAttempt<'a> {
    /// The doors of each region, or `None` once it is a part of a larger one.
    regions: Vec<Option<Vec<DoorId>>>,
    /// For each door, the last regions to have been on its two sides.
    sides: Vec<[Option<usize>; 2]>,
    candidates: BinaryHeap<Reverse<JoinCandidate>>,
    /// How much it prefers growing a large region to joining two small ones.
    greed: f64,
    rng: &'a mut Pcg32,
    joins: Vec<RegionPair>,
    /// What those joins would cost.
    steps: f64,
}

impl<'a> JoinAttempt<'a> {
    /// Starts with each cell as a region of its own.
    fn new(floor: &FloorGraph, rng: &'a mut Pcg32) -> Self {
        let greed = LEAST_GREED + GREED_RANGE * random_fraction(rng);
        let mut attempt = Self {
            regions: Vec::new(),
            sides: vec![[None; 2]; floor.door_count],
            candidates: BinaryHeap::new(),
            greed,
            rng,
            joins: Vec::new(),
            steps: 0.0,
        };
        for doors in &floor.doors {
            attempt.add_region(doors.clone());
        }
        attempt
    }

    /// Takes the best join again and again, until there is none or the cost passes `max_steps`.
    fn join_within(&mut self, max_steps: f64) {
        while let Some(Reverse(JoinCandidate { pair, .. })) = self.candidates.pop() {
            let Some(first) = &self.regions[pair.first] else {
                continue;
            };
            let Some(second) = &self.regions[pair.second] else {
                continue;
            };
            let doors: Vec<DoorId> = outer_doors(first, second).collect();
            self.steps += steps_to_join(first.len(), second.len(), doors.len());
            if self.steps > max_steps {
                return;
            }
            self.regions[pair.first] = None;
            self.regions[pair.second] = None;
            self.joins.push(pair);
            self.add_region(doors);
        }
    }

    /// Adds a region, and a candidate for joining it to what lies behind each of its doors.
    fn add_region(&mut self, doors: Vec<DoorId>) {
        let new = self.regions.len();
        for &door in &doors {
            let behind = self.region_at(door);
            self.sides[door as usize] = [Some(new), behind];
            if let Some(second) = behind {
                self.add_candidate(RegionPair { first: new, second }, &doors);
            }
        }
        self.regions.push(Some(doors));
    }

    /// The region that has this door and is not yet a part of a larger one.
    fn region_at(&self, door: DoorId) -> Option<usize> {
        let sides = self.sides[door as usize].iter().flatten();
        sides
            .copied()
            .find(|&region| self.regions[region].is_some())
    }

    /// Scores and queues a join, unless it would leave too many doors. The first region of the
    /// pair has the doors `first`.
    fn add_candidate(&mut self, pair: RegionPair, first: &[DoorId]) {
        let Some(second) = &self.regions[pair.second] else {
            return;
        };
        let joined = outer_doors(first, second).count();
        if joined > MAX_DOORS {
            return;
        }
        let jitter = 1.0 + random_fraction(self.rng);
        let uses_before = DOOR_USES[first.len()] + DOOR_USES[second.len()];
        let score = DOOR_USES[joined] * jitter - self.greed * uses_before;
        self.candidates.push(Reverse(JoinCandidate {
            may_do_harm: joined > HARMLESS_DOORS || joined > first.len().max(second.len()),
            score: (score * SCORE_SCALE) as i64,
            pair,
        }));
    }
}

/// About what a join costs, from the counts of doors of its two halves and of its result.
fn steps_to_join(first: usize, second: usize, joined: usize) -> f64 {
    // Two routes fit together only if they cross each shared door equally often.
    let shared = (first + second - joined) / 2;
    let pairs_per_fit = CHOICES_PER_DOOR.pow(shared as u32);
    STEPS_PER_PAIR as f64 * DOOR_USES[first] * DOOR_USES[second] / f64::from(pairs_per_fit)
}

/// A number from 0 up to, but not including, 1.
fn random_fraction(rng: &mut Pcg32) -> f64 {
    const LEVELS: u32 = 64;
    f64::from(rng.next_u32() % LEVELS) / f64::from(LEVELS)
}
