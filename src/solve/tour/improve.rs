//! Shortening a tour: chained Lin–Kernighan. Shake a few links loose, mend them by chains of
//! reversals, and keep the result unless it is longer.

use rand_pcg::{Pcg32, rand_core::Rng};

use super::{
    best::Best,
    distances::{Distances, is_closing_link},
};
use crate::solve::Budget;

/// How many choices are tried at each of a chain's first links; after those, only the best.
const BREADTH: [usize; 3] = [4, 3, 2];
const MAX_CHAIN: usize = 12;
/// One in this many tours that are two moves longer is kept all the same.
const UPHILL: usize = 30;
/// The most hops between neighbours from one cut of a kick to the next.
const WALK: usize = 12;

pub(super) struct Improver<'a> {
    distances: &'a Distances,
    neighbours: &'a [Vec<usize>],
    tour: Vec<usize>,
    /// Each point's index in `tour`.
    place: Vec<usize>,
    length: i64,
    /// The reversals since the last tour that was kept, each a first index and a count.
    journal: Vec<(usize, usize)>,
    /// Points beside which something changed.
    pending: Vec<usize>,
    /// The links made by the chain under way, which it may not break again.
    made: Vec<(usize, usize)>,
    work: usize,
    chance: Pcg32,
}

impl<'a> Improver<'a> {
    pub fn new(best: &Best<'a>, neighbours: &'a [Vec<usize>], seed: u64) -> Self {
        let tour = best.tour();
        let mut place = vec![0; tour.len()];
        tour.iter()
            .enumerate()
            .for_each(|(index, &point)| place[point] = index);
        Self {
            distances: best.distances,
            neighbours,
            length: best.distances.tour_length(&tour).into(),
            pending: tour.clone(),
            tour,
            place,
            journal: Vec::new(),
            made: Vec::new(),
            work: 0,
            chance: Pcg32::new(seed, seed),
        }
    }

    pub fn run(&mut self, best: &Best, kicks: usize, budget: &mut Budget) {
        self.mend(budget);
        best.offer(&self.tour);
        for _ in 0..kicks {
            if best.is_proven() || budget.is_spent() {
                return;
            }
            let before = self.length;
            budget.spend(200);
            self.journal.clear();
            self.kick();
            self.mend(budget);
            if self.length < best.length().into() {
                best.offer(&self.tour);
            }
            // A rare small step uphill gets it out of valleys that kicks alone cannot leave.
            let uphill = self.length - before <= 2 && self.below(UPHILL) == 0;
            if self.length > before && !uphill {
                self.undo_to(0);
                self.length = before;
            }
        }
    }

    fn below(&mut self, limit: usize) -> usize {
        self.chance.next_u32() as usize % limit
    }

    fn cost(&self, a: usize, b: usize) -> i64 {
        self.distances.get(a, b).into()
    }

    fn wrap(&self, index: usize) -> usize {
        if index >= self.tour.len() {
            index - self.tour.len()
        } else {
            index
        }
    }

    fn beside(&self, point: usize, forward: bool) -> usize {
        self.tour[self.wrap(self.place[point] + if forward { 1 } else { self.tour.len() - 1 })]
    }

    fn reverse(&mut self, first: usize, count: usize) {
        self.work += count;
        for offset in 0..count / 2 {
            let (a, b) = (
                self.wrap(first + offset),
                self.wrap(first + count - 1 - offset),
            );
            self.tour.swap(a, b);
            (self.place[self.tour[a]], self.place[self.tour[b]]) = (a, b);
        }
    }

    fn reverse_noted(&mut self, first: usize, count: usize) {
        self.journal.push((first, count));
        self.reverse(first, count);
    }

    /// Reverses the stretch from `a` forward to `b`, or the rest, which gives the same tour.
    fn reverse_between(&mut self, a: usize, b: usize) {
        let total = self.tour.len();
        let count = self.wrap(self.place[b] + total - self.place[a]) + 1;
        if count * 2 <= total {
            self.reverse_noted(self.place[a], count);
        } else {
            self.reverse_noted(self.wrap(self.place[b] + 1), total - count);
        }
    }

    fn undo_to(&mut self, entries: usize) {
        while self.journal.len() > entries {
            let (first, count) = self.journal.pop().expect("it is not empty");
            self.reverse(first, count);
        }
    }

    /// The double bridge: cuts four links near each other, and turns A B C D into A D C B.
    fn kick(&mut self) {
        let mut point = self.below(self.tour.len());
        let mut cuts = [0; 4].map(|_| {
            for _ in 0..=self.below(WALK) {
                let choice = self.below(self.neighbours[point].len());
                point = self.neighbours[point][choice];
            }
            self.place[point]
        });
        cuts.sort_unstable();
        let links = |this: &Self, cuts: [usize; 4]| {
            cuts.map(|cut| (this.tour[cut], this.tour[this.wrap(cut + 1)]))
        };
        let old = links(self, cuts);
        if cuts.windows(2).any(|pair| pair[0] == pair[1])
            || old.iter().any(|&(a, b)| is_closing_link(a, b))
        {
            return;
        }
        let [a, b, c, d] = cuts;
        let new_cuts = [a, a + d - c, a + d - b, d];
        self.reverse_noted(a + 1, d - a);
        new_cuts
            .windows(2)
            .for_each(|pair| self.reverse_noted(pair[0] + 1, pair[1] - pair[0]));
        for ((a, b), (c, d)) in old.into_iter().zip(links(self, new_cuts)) {
            self.length += self.cost(c, d) - self.cost(a, b);
            self.pending.extend([a, b]);
        }
    }

    fn mend(&mut self, budget: &mut Budget) {
        while let Some(point) = self.pending.pop() {
            for forward in [true, false] {
                let loose = self.beside(point, forward);
                self.made.clear();
                if !is_closing_link(point, loose)
                    && self.extend_chain(point, loose, self.cost(point, loose))
                {
                    self.pending.extend([point, loose]);
                    break;
                }
            }
            if self.work > 20_000 || self.pending.is_empty() {
                budget.spend(std::mem::take(&mut self.work) + 100);
                if budget.is_spent() {
                    return;
                }
            }
        }
    }

    /// With the link from `anchor` to `loose` taken out, for a saving so far of `gain`: links
    /// `loose` to a neighbour, cuts one of that neighbour's links, and goes on from the new loose
    /// end until closing the tour makes it shorter. On failure the tour is as it was.
    fn extend_chain(&mut self, anchor: usize, loose: usize, gain: i64) -> bool {
        self.work += 80;
        let forward = self.beside(anchor, true) == loose;
        let mut choices = [(i64::MIN, 0, 0); BREADTH[0]];
        for &near in &self.neighbours[loose] {
            if self.cost(loose, near) >= gain {
                break;
            }
            let freed = self.beside(near, !forward);
            let was_made = self
                .made
                .iter()
                .any(|&link| link == (near, freed) || link == (freed, near));
            if near != anchor && freed != loose && !is_closing_link(near, freed) && !was_made {
                let mut choice = (
                    gain - self.cost(loose, near) + self.cost(near, freed),
                    near,
                    freed,
                );
                for kept in &mut choices {
                    if choice.0 > kept.0 {
                        std::mem::swap(kept, &mut choice);
                    }
                }
            }
        }
        let breadth = BREADTH.get(self.made.len()).copied().unwrap_or(1);
        for (gain, near, freed) in choices
            .into_iter()
            .take(breadth)
            .filter(|choice| choice.0 > 0)
        {
            let saved = gain - self.cost(freed, anchor);
            let entries = self.journal.len();
            let (first, last) = if forward {
                (loose, freed)
            } else {
                (freed, loose)
            };
            self.reverse_between(first, last);
            self.made.push((loose, near));
            self.length -= saved.max(0);
            if saved > 0 || (self.made.len() < MAX_CHAIN && self.extend_chain(anchor, freed, gain))
            {
                self.pending.extend([near, freed]);
                return true;
            }
            self.made.pop();
            self.undo_to(entries);
        }
        false
    }
}
