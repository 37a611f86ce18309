//! Shortening a tour, by the chained Lin–Kernighan method.
//!
//! A *chain* takes one link out of the tour. One end of that link, the *anchor*, stays put. The
//! other, the *loose* end, is linked to a neighbour, which has to give up a link of its own, and
//! that *frees* a new loose end. The chain goes on until linking the loose end back to the anchor
//! makes the tour shorter. Its *gain* is the length taken out so far, less the length put in.
//!
//! When no chain helps, a *kick* changes four links at random, and chains mend the damage. The
//! result is kept unless it is longer.

use super::{dice::Dice, ring::Ring};
use crate::solve::{
    budget::Budget,
    tour::{
        best_tour::{BestTour, LEAST_SAVING},
        distances::{Distances, is_closing_link},
    },
};

const SEED: u64 = 1;
/// How many choices are tried at each of a chain's first links. After those, only the best is.
const BREADTH: [usize; 3] = [4, 3, 2];
const MAX_CHAIN: usize = 12;
/// One in this many tours that are only a little longer is kept all the same.
const UPHILL_ODDS: usize = 30;
/// The most hops between neighbours from one cut of a kick to the next.
const MAX_HOPS: usize = 12;

/// The budget's steps for each kind of work. Moving a point in the ring is one step.
const STEPS_PER_KICK: usize = 200;
const STEPS_PER_CHAIN_LINK: usize = 80;
const STEPS_PER_CHECK: usize = 100;
const STEPS_BETWEEN_CHECKS: usize = 20_000;

/// One way to go on with a chain: link the loose end to `neighbour`, and unlink `freed` from that.
#[derive(Clone, Copy, Default)]
struct ChainLink {
    neighbour: usize,
    freed: usize,
    /// The chain's gain after this link.
    gain: i64,
}

pub(in crate::solve::tour) struct Improver<'a> {
    distances: &'a Distances,
    neighbours: &'a [Vec<usize>],
    ring: Ring,
    length: i64,
    /// The points beside which something changed, so that a chain from them may help.
    pending: Vec<usize>,
    /// The links made by the chain under way, which it may not break again.
    made: Vec<(usize, usize)>,
    /// The work that the budget has not been told of yet.
    unpaid_steps: usize,
    max_chain: usize,
    dice: Dice,
}

impl<'a> Improver<'a> {
    /// Starts from a copy of the best tour.
    pub fn new(best: &BestTour<'a>, neighbours: &'a [Vec<usize>]) -> Self {
        let tour = best.tour();
        Self {
            distances: best.distances,
            neighbours,
            length: best.distances.tour_length(&tour).into(),
            pending: tour.clone(),
            ring: Ring::new(tour),
            made: Vec::new(),
            unpaid_steps: 0,
            max_chain: MAX_CHAIN,
            dice: Dice::new(SEED),
        }
    }

    /// Keeps its chains to this many links, which is quicker but shortens less.
    pub(super) fn with_max_chain(self, max_chain: usize) -> Self {
        Self { max_chain, ..self }
    }

    /// Takes up `tour` in place of its own, and shortens it by chains alone.
    pub(super) fn tidy(&mut self, tour: Vec<usize>, budget: &mut Budget) -> &[usize] {
        self.length = self.distances.tour_length(&tour).into();
        self.pending = tour.clone();
        self.ring = Ring::new(tour);
        self.mend(budget);
        self.ring.points()
    }

    /// Kicks and mends its tour up to `kicks` times, and offers each record to `best`.
    pub fn run(&mut self, best: &BestTour, kicks: usize, budget: &mut Budget) {
        self.mend(budget);
        best.offer(self.ring.points());
        for _ in 0..kicks {
            if best.ends_search(budget) {
                return;
            }
            let length_before = self.length;
            self.ring.commit();
            self.kick();
            budget.spend(STEPS_PER_KICK);
            self.mend(budget);
            if self.length < best.length().into() {
                best.offer(self.ring.points());
            }
            self.keep_or_roll_back(length_before);
        }
    }

    /// Goes back to the tour before the kick if that was shorter, except now and then: a small
    /// step uphill gets the search out of valleys that kicks alone cannot leave.
    fn keep_or_roll_back(&mut self, length_before: i64) {
        let growth = self.length - length_before;
        let mut may_go_uphill = false;
        if growth <= LEAST_SAVING.into() {
            may_go_uphill = self.dice.below(UPHILL_ODDS) == 0;
        }
        if growth > 0 && !may_go_uphill {
            self.ring.roll_back();
            self.length = length_before;
        }
    }

    fn distance(&self, a: usize, b: usize) -> i64 {
        self.distances.get(a, b).into()
    }

    /// The double bridge: cuts four links, and turns the parts A B C D into A D C B.
    fn kick(&mut self) {
        let cuts = self.choose_cuts();
        let [a, b, c, d] = cuts;
        let old_links = cuts.map(|cut| self.ring.link_at(cut));
        let cuts_closing_link = old_links
            .iter()
            .any(|&(from, to)| is_closing_link(from, to));
        if a == b || b == c || c == d || cuts_closing_link {
            return;
        }
        // Reversing B C D as one puts the parts in their new order, but each of them backward.
        self.ring.reverse(a + 1, d - a);
        let new_cuts = [a, a + d - c, a + d - b, d];
        for part in new_cuts.windows(2) {
            self.ring.reverse(part[0] + 1, part[1] - part[0]);
        }
        for (from, to) in old_links {
            self.length -= self.distance(from, to);
            self.pending.extend([from, to]);
        }
        for cut in new_cuts {
            let (from, to) = self.ring.link_at(cut);
            self.length += self.distance(from, to);
        }
    }

    /// Four indices in the ring, in order, whose points are near each other on the map.
    fn choose_cuts(&mut self) -> [usize; 4] {
        let mut point = self.dice.below(self.ring.points().len());
        let mut cuts = [0; 4];
        for cut in &mut cuts {
            let hops = 1 + self.dice.below(MAX_HOPS);
            for _ in 0..hops {
                let choice = self.dice.below(self.neighbours[point].len());
                point = self.neighbours[point][choice];
            }
            *cut = self.ring.index_of(point);
        }
        cuts.sort_unstable();
        cuts
    }

    /// Tries chains from the pending points until there are none, or the budget is spent.
    fn mend(&mut self, budget: &mut Budget) {
        while let Some(point) = self.pending.pop() {
            self.try_chains_from(point);
            self.unpaid_steps += self.ring.take_moved();
            if self.unpaid_steps > STEPS_BETWEEN_CHECKS || self.pending.is_empty() {
                budget.spend(self.unpaid_steps + STEPS_PER_CHECK);
                self.unpaid_steps = 0;
                if budget.is_spent() {
                    return;
                }
            }
        }
    }

    /// Starts a chain with each of the anchor's two links, until one shortens the tour.
    fn try_chains_from(&mut self, anchor: usize) {
        for forward in [true, false] {
            let loose = self.ring.beside(anchor, forward);
            if is_closing_link(anchor, loose) {
                continue;
            }
            self.made.clear();
            let shortened = self.extend_chain(anchor, loose, self.distance(anchor, loose));
            if shortened {
                self.pending.extend([anchor, loose]);
                return;
            }
        }
    }

    /// Goes on with a chain, and returns whether it shortened the tour. If not, the tour is as it
    /// was. The ring is always a whole tour, in which the loose end is beside the anchor.
    fn extend_chain(&mut self, anchor: usize, loose: usize, gain: i64) -> bool {
        self.unpaid_steps += STEPS_PER_CHAIN_LINK;
        let forward = self.ring.beside(anchor, true) == loose;
        let breadth = BREADTH.get(self.made.len()).copied().unwrap_or(1);
        let choices = self.best_links(anchor, loose, forward, gain);
        for &ChainLink {
            neighbour,
            freed,
            gain,
        } in &choices[..breadth]
        {
            if gain == 0 {
                break;
            }
            if forward {
                self.ring.reverse_between(loose, freed);
            } else {
                self.ring.reverse_between(freed, loose);
            }
            self.made.push((loose, neighbour));
            let saving = gain - self.distance(freed, anchor);
            let mut shortened = saving > 0;
            if shortened {
                self.length -= saving;
            } else if self.made.len() < self.max_chain {
                shortened = self.extend_chain(anchor, freed, gain);
            }
            if shortened {
                self.pending.extend([neighbour, freed]);
                return true;
            }
            self.made.pop();
            self.ring.undo();
        }
        false
    }

    /// The ways to go on from `loose` that gain the most, best first. Spare places have no gain.
    fn best_links(
        &self,
        anchor: usize,
        loose: usize,
        forward: bool,
        gain: i64,
    ) -> [ChainLink; BREADTH[0]] {
        let mut best = [ChainLink::default(); BREADTH[0]];
        for &neighbour in &self.neighbours[loose] {
            let gain_left = gain - self.distance(loose, neighbour);
            if gain_left <= 0 {
                // The other neighbours are farther still.
                break;
            }
            let freed = self.ring.beside(neighbour, !forward);
            if neighbour != anchor && freed != loose && self.may_break(neighbour, freed) {
                let gain = gain_left + self.distance(neighbour, freed);
                insert_by_gain(
                    &mut best,
                    ChainLink {
                        neighbour,
                        freed,
                        gain,
                    },
                );
            }
        }
        best
    }

    /// Whether the chain under way may take out the link between two points.
    fn may_break(&self, a: usize, b: usize) -> bool {
        let was_made = self
            .made
            .iter()
            .any(|&link| link == (a, b) || link == (b, a));
        !was_made && !is_closing_link(a, b)
    }
}

/// Puts `link` into a list that is sorted by gain, highest first, and drops the worst.
fn insert_by_gain(best: &mut [ChainLink], mut link: ChainLink) {
    for kept in best {
        if link.gain > kept.gain {
            std::mem::swap(kept, &mut link);
        }
    }
}
