//! A *child*: a tour with one swap made in it.
//!
//! The swap often breaks the tour into separate loops. The smallest is then *spliced* into another,
//! by the cheapest exchange of two links, until only one loop is left.

use super::genes::Genes;
use crate::solve::{
    budget::Budget,
    tour::distances::{Distances, is_closing_link},
};

/// A splice looks at this many neighbours of each point.
const SPLICE_NEIGHBOURS: usize = 8;
/// The budget's steps for each point of the tour, and for each of a loop that is spliced.
const STEPS_PER_POINT: usize = 3;
const STEPS_TO_SPLICE: usize = 40;
const NO_LOOP: u16 = u16::MAX;

pub(super) struct Child {
    pub genes: Genes,
    /// The points whose links may differ from the mother's. Some are listed twice.
    pub changed: Vec<usize>,
}

/// Two links of different loops. Linking first to first and second to second makes them one.
#[derive(Clone, Copy)]
struct Splice {
    ours: [usize; 2],
    theirs: [usize; 2],
    cost: i64,
}

impl Child {
    /// Gives nothing if a loop has no neighbour to be spliced to.
    pub fn new(
        mother: &Genes,
        swap: &[usize],
        distances: &Distances,
        neighbours: &[Vec<usize>],
        budget: &mut Budget,
    ) -> Option<Self> {
        let mut child = Self {
            genes: mother.clone(),
            changed: Vec::new(),
        };
        child.make_swap(swap, distances);
        budget.spend(STEPS_PER_POINT * mother.points());

        let mut loop_of_point = vec![NO_LOOP; mother.points()];
        let mut loops: Vec<Vec<usize>> = Vec::new();
        for &point in swap {
            if loop_of_point[point] == NO_LOOP {
                let members = child.genes.loop_from(point);
                label(&members, loops.len(), &mut loop_of_point);
                loops.push(members);
            }
        }
        for _ in 1..loops.len() {
            let remaining = loops.iter_mut().filter(|members| !members.is_empty());
            let smallest = std::mem::take(remaining.min_by_key(|members| members.len())?);
            budget.spend(STEPS_TO_SPLICE * smallest.len());
            let splice = child.cheapest_splice(&smallest, &loop_of_point, distances, neighbours)?;
            child.make_swap(&splice.as_swap(), distances);
            let joined = usize::from(loop_of_point[splice.theirs[0]]);
            label(&smallest, joined, &mut loop_of_point);
            loops[joined].extend(smallest);
        }
        Some(child)
    }

    /// Takes out every other link of a round trip, and puts in the rest.
    fn make_swap(&mut self, swap: &[usize], distances: &Distances) {
        let count = swap.len();
        for index in (0..count).step_by(2) {
            let [before, a, b, after] = [count - 1, 0, 1, 2].map(|by| swap[(index + by) % count]);
            self.genes.relink(a, b, before);
            self.genes.relink(b, a, after);
            self.genes.length +=
                i64::from(distances.get(b, after)) - i64::from(distances.get(a, b));
        }
        self.changed.extend(swap);
    }

    fn cheapest_splice(
        &self,
        members: &[usize],
        loop_of_point: &[u16],
        distances: &Distances,
        neighbours: &[Vec<usize>],
    ) -> Option<Splice> {
        let mut cheapest: Option<Splice> = None;
        for &point in members {
            for &neighbour in neighbours[point].iter().take(SPLICE_NEIGHBOURS) {
                if loop_of_point[neighbour] == loop_of_point[point] {
                    continue;
                }
                for ours in self.genes.linked_to(point) {
                    for theirs in self.genes.linked_to(neighbour) {
                        let splice = Splice::new([point, ours], [neighbour, theirs], distances);
                        let is_cheaper = cheapest.is_none_or(|other| splice.cost < other.cost);
                        if is_cheaper && splice.keeps_closing_link() {
                            cheapest = Some(splice);
                        }
                    }
                }
            }
        }
        cheapest
    }
}

impl Splice {
    fn new(ours: [usize; 2], theirs: [usize; 2], distances: &Distances) -> Self {
        let added = distances.get(ours[0], theirs[0]) + distances.get(ours[1], theirs[1]);
        let removed = distances.get(ours[0], ours[1]) + distances.get(theirs[0], theirs[1]);
        let cost = i64::from(added) - i64::from(removed);
        Self { ours, theirs, cost }
    }

    fn keeps_closing_link(&self) -> bool {
        let breaks_it = |[a, b]: [usize; 2]| is_closing_link(a, b);
        !breaks_it(self.ours) && !breaks_it(self.theirs)
    }

    fn as_swap(&self) -> [usize; 4] {
        [self.ours[0], self.ours[1], self.theirs[1], self.theirs[0]]
    }
}

fn label(members: &[usize], number: usize, loop_of_point: &mut [u16]) {
    for &point in members {
        loop_of_point[point] = number as u16;
    }
}
