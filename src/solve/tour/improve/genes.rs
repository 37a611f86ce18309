//! A tour as the two points that each point is linked to.
//!
//! Unlike a list in order, this lets any link change at once. It can also hold several separate
//! loops, as a tour does midway through a change.

use crate::solve::tour::distances::{Distances, links_of};

#[derive(Clone)]
pub(super) struct Genes {
    /// Small numbers keep a whole population within the processor's cache.
    linked: Vec<[u16; 2]>,
    pub length: i64,
}

impl Genes {
    pub fn new(tour: &[usize], distances: &Distances) -> Self {
        let mut linked = vec![[0; 2]; tour.len()];
        for (a, b) in links_of(tour) {
            linked[a][1] = b as u16;
            linked[b][0] = a as u16;
        }
        let length = distances.tour_length(tour).into();
        Self { linked, length }
    }

    pub fn points(&self) -> usize {
        self.linked.len()
    }

    pub fn linked_to(&self, point: usize) -> [usize; 2] {
        self.linked[point].map(usize::from)
    }

    pub fn has_link(&self, a: usize, b: usize) -> bool {
        self.linked_to(a).contains(&b)
    }

    /// Turns the link from `point` to `old` toward `new`, at this end only.
    pub fn relink(&mut self, point: usize, old: usize, new: usize) {
        let side = usize::from(self.linked_to(point)[0] != old);
        self.linked[point][side] = new as u16;
    }

    /// The points of the loop that passes `first`, in order.
    pub fn loop_from(&self, first: usize) -> Vec<usize> {
        let mut points = Vec::with_capacity(self.points());
        let mut before = self.linked_to(first)[0];
        let mut here = first;
        loop {
            points.push(here);
            let [a, b] = self.linked_to(here);
            // One of the two is the point before, so this leaves the other.
            let next = a + b - before;
            if next == first {
                return points;
            }
            before = here;
            here = next;
        }
    }
}
