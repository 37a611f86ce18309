//! A *founder*: a rough tour with which to start a population.
//!
//! It is made greedily. Each link of a list is taken unless it would give a point a third link, or
//! close a loop. The list is in a slightly random order, so that no two founders are alike.

use super::dice::Dice;
use crate::solve::tour::{
    distances::{Distances, EXIT, START},
    link::{Link, UsedLink},
    ranking::ranked,
};

/// A founder that has no sketch looks at this many neighbours of each point.
const NEIGHBOURS: usize = 5;
/// The most that chance adds to the weight of a sketch's link.
const WEIGHT_NOISE: f64 = 0.5;

/// A tour of short links, each of which is taken to be up to twice as long as it is.
pub(super) fn from_short_links(
    distances: &Distances,
    neighbours: &[Vec<usize>],
    dice: &mut Dice,
) -> Vec<usize> {
    let mut links = Vec::new();
    for (point, neighbours) in neighbours.iter().enumerate() {
        let nearest = neighbours.iter().take(NEIGHBOURS);
        links.extend(nearest.map(|&neighbour| Link::between(point, neighbour)));
    }
    let length = |link: &Link| f64::from(distances.get(link.low, link.high));
    let order = ranked(&links, |link| length(link) * (1.0 + dice.fraction()));
    greedy_tour(order.copied(), distances)
}

/// A tour of the links that a fractional tour uses most.
pub(super) fn from_sketch(
    sketch: &[UsedLink],
    distances: &Distances,
    dice: &mut Dice,
) -> Vec<usize> {
    let order = ranked(sketch, |used| -used.weight - WEIGHT_NOISE * dice.fraction());
    greedy_tour(order.map(|used| used.link), distances)
}

/// Takes what it can of `links`, and then goes from each path so made to the nearest other.
fn greedy_tour(links: impl Iterator<Item = Link>, distances: &Distances) -> Vec<usize> {
    let points = distances.count();
    let mut paths = Paths {
        linked: vec![Vec::new(); points],
        far_end: (0..points).collect(),
    };
    paths.try_link(START, EXIT);
    for link in links {
        paths.try_link(link.low, link.high);
    }

    let mut ends: Vec<usize> = (0..points).filter(|&point| paths.is_end(point)).collect();
    let mut tour = Vec::with_capacity(points);
    let mut last = START;
    while let Some(&first) = ends.iter().min_by_key(|&&end| distances.get(last, end)) {
        paths.follow(first, &mut tour);
        last = paths.far_end[first];
        ends.retain(|&end| end != first && end != last);
    }
    tour
}

/// Separate paths that hold each point once. A point with no link is a path by itself.
struct Paths {
    linked: Vec<Vec<usize>>,
    /// For the point at each end of a path, the one at its other end.
    far_end: Vec<usize>,
}

impl Paths {
    fn is_end(&self, point: usize) -> bool {
        self.linked[point].len() < 2
    }

    /// Links two points if they are ends of different paths.
    fn try_link(&mut self, a: usize, b: usize) {
        if self.is_end(a) && self.is_end(b) && self.far_end[a] != b {
            self.linked[a].push(b);
            self.linked[b].push(a);
            let [far_a, far_b] = [self.far_end[a], self.far_end[b]];
            self.far_end[far_a] = far_b;
            self.far_end[far_b] = far_a;
        }
    }

    /// Adds to `tour` the path that begins at `first`.
    fn follow(&self, first: usize, tour: &mut Vec<usize>) {
        let mut before = first;
        let mut here = first;
        tour.push(first);
        while let Some(&next) = self.linked[here].iter().find(|&&next| next != before) {
            tour.push(next);
            before = here;
            here = next;
        }
    }
}
