//! Finding groups of points that a fractional tour enters and leaves less than once.

use std::collections::BinaryHeap;

use crate::solve::Budget;

/// A group whose links to the rest add up to less than this is cut off.
const ENOUGH: f64 = 2.0 - 1e-3;

/// The links in use, with groups of points merged into single nodes.
struct Graph {
    members: Vec<Vec<usize>>,
    links: Vec<Vec<(usize, f64)>>,
    found: Vec<Vec<usize>>,
}

/// Some such groups, if there are any: Stoer and Wagner's minimum cut, with Padberg and Rinaldi's
/// shrinking, which leaves it little to do.
pub(super) fn find(
    points: usize,
    used: impl Iterator<Item = (usize, usize, f64)>,
    budget: &mut Budget,
) -> Vec<Vec<usize>> {
    let members = (0..points).map(|point| vec![point]).collect();
    let mut graph = Graph {
        members,
        links: vec![Vec::new(); points],
        found: Vec::new(),
    };
    for (a, b, weight) in used {
        graph.links[a].push((b, weight));
        graph.links[b].push((a, weight));
    }
    budget.spend(300 * points);
    let mut nodes: Vec<usize> = (0..points).collect();
    loop {
        nodes.iter().for_each(|&node| graph.shrink(node));
        nodes.retain(|&node| !graph.links[node].is_empty());
        let Some(&first) = nodes.first() else {
            return graph.found;
        };
        budget.spend(100 * nodes.len());
        let (a, b) = graph.most_loosely_held(first);
        graph.merge(a, b);
    }
}

impl Graph {
    fn degree(&self, node: usize) -> f64 {
        self.links[node].iter().map(|&(_, weight)| weight).sum()
    }

    /// A node that has half its weight on one neighbour can always be on that neighbour's side.
    fn shrink(&mut self, node: usize) {
        while let Some(&(other, _)) = (self.links[node].iter()).find(|&&(other, weight)| {
            2.0 * weight + 1e-6 >= self.degree(node).max(self.degree(other))
        }) {
            self.merge(node, other);
        }
    }

    fn merge(&mut self, into: usize, from: usize) {
        for (other, weight) in std::mem::take(&mut self.links[from]) {
            self.links[other].retain(|&(node, _)| node != from);
            for (a, b) in [(into, other), (other, into)]
                .into_iter()
                .filter(|_| other != into)
            {
                match self.links[a].iter_mut().find(|(node, _)| *node == b) {
                    Some((_, total)) => *total += weight,
                    None => self.links[a].push((b, weight)),
                }
            }
        }
        let moved = std::mem::take(&mut self.members[from]);
        self.members[into].extend(moved);
        if self.degree(into) < ENOUGH && self.members[into].len() < self.members.len() {
            self.found.push(self.members[into].clone());
        }
    }

    /// Grows a set from `first`, always by the node most tightly linked to it, and returns the
    /// last two. No cut between those is lighter than the one round the last.
    fn most_loosely_held(&self, first: usize) -> (usize, usize) {
        let mut pull = vec![0.0f64; self.links.len()];
        let mut inside = vec![false; self.links.len()];
        // The bits of a non-negative float sort as the float does.
        let mut queue = BinaryHeap::from([(0, first)]);
        let mut last_two = (first, first);
        while let Some((_, node)) = queue.pop() {
            if !std::mem::replace(&mut inside[node], true) {
                last_two = (last_two.1, node);
                for &(other, weight) in self.links[node]
                    .iter()
                    .filter(|&&(other, _)| !inside[other])
                {
                    pull[other] += weight;
                    queue.push((pull[other].to_bits(), other));
                }
            }
        }
        last_two
    }
}
