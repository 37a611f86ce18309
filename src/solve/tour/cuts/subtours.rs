//! Finding *subtours*: groups of points that a fractional tour enters and leaves less than once.
//!
//! A real tour enters and leaves every group, so the links across the group's edge weigh at least
//! 2. This looks for lighter edges with Stoer and Wagner's minimum cut method. That merges points
//! into ever larger *nodes*, and checks each node's *degree*: the weight of all its links. Padberg
//! and Rinaldi's shrinking rule makes most of the merges, and leaves it little to do.

use std::collections::BinaryHeap;

use super::link::Link;
use crate::solve::budget::Budget;

/// A group whose links to the rest weigh less than this is a subtour.
const LEAST_DEGREE: f64 = 2.0 - 1e-3;
const ROUNDING_ERROR: f64 = 1e-6;

/// The budget's steps for each point at the outset, and for each node in each round.
const STEPS_PER_POINT: usize = 300;
const STEPS_PER_NODE: usize = 100;

/// A link, and how much of it a fractional tour uses.
pub(super) struct UsedLink {
    pub link: Link,
    pub weight: f64,
}

/// The points of some subtours, if there are any.
pub(super) fn find_subtours(
    points: usize,
    used: impl Iterator<Item = UsedLink>,
    budget: &mut Budget,
) -> Vec<Vec<usize>> {
    let mut graph = ShrinkingGraph::new(points, used);
    budget.spend(STEPS_PER_POINT * points);
    let mut nodes: Vec<usize> = (0..points).collect();
    loop {
        for &node in &nodes {
            graph.shrink(node);
        }
        nodes.retain(|&node| !graph.edges[node].is_empty());
        let Some(&first) = nodes.first() else {
            return graph.subtours;
        };
        budget.spend(STEPS_PER_NODE * nodes.len());
        graph.merge_most_loosely_held(first);
    }
}

/// All the links from one node to another.
#[derive(Clone, Copy)]
struct NodeEdge {
    to: usize,
    weight: f64,
}

/// The links in use, with groups of points merged into single nodes.
struct ShrinkingGraph {
    /// The points of each node. A node that was merged into another has no points and no edges.
    members: Vec<Vec<usize>>,
    edges: Vec<Vec<NodeEdge>>,
    subtours: Vec<Vec<usize>>,
}

impl ShrinkingGraph {
    /// Starts with each point as a node of its own.
    fn new(points: usize, used: impl Iterator<Item = UsedLink>) -> Self {
        let mut edges = vec![Vec::new(); points];
        for UsedLink { link, weight } in used {
            edges[link.low].push(NodeEdge {
                to: link.high,
                weight,
            });
            edges[link.high].push(NodeEdge {
                to: link.low,
                weight,
            });
        }
        Self {
            members: (0..points).map(|point| vec![point]).collect(),
            edges,
            subtours: Vec::new(),
        }
    }

    fn degree(&self, node: usize) -> f64 {
        self.edges[node].iter().map(|edge| edge.weight).sum()
    }

    /// Merges into `node` each neighbour that is so tightly linked to it that the two can always
    /// be on the same side of a lightest cut.
    fn shrink(&mut self, node: usize) {
        while let Some(edge) = self.edges[node]
            .iter()
            .find(|edge| self.is_tight(node, edge))
        {
            self.merge(node, edge.to);
        }
    }

    /// Whether an edge of `node` carries at least half the weight of both its ends.
    fn is_tight(&self, node: usize, edge: &NodeEdge) -> bool {
        2.0 * edge.weight + ROUNDING_ERROR >= self.degree(node).max(self.degree(edge.to))
    }

    /// Makes two nodes one, and notes it if it is a subtour.
    fn merge(&mut self, into: usize, from: usize) {
        let moved_edges = std::mem::take(&mut self.edges[from]);
        for NodeEdge { to, weight } in moved_edges {
            self.edges[to].retain(|edge| edge.to != from);
            if to != into {
                self.add_weight(into, to, weight);
                self.add_weight(to, into, weight);
            }
        }
        let moved_points = std::mem::take(&mut self.members[from]);
        self.members[into].extend(moved_points);
        let has_every_point = self.members[into].len() == self.members.len();
        if self.degree(into) < LEAST_DEGREE && !has_every_point {
            self.subtours.push(self.members[into].clone());
        }
    }

    fn add_weight(&mut self, from: usize, to: usize, weight: f64) {
        match self.edges[from].iter_mut().find(|edge| edge.to == to) {
            Some(edge) => edge.weight += weight,
            None => self.edges[from].push(NodeEdge { to, weight }),
        }
    }

    /// Grows a set from `first`, always by the node most tightly linked to it, and merges the last
    /// two. No cut between those is lighter than the one round the last, so none is lost.
    fn merge_most_loosely_held(&mut self, first: usize) {
        let mut weight_to_set = vec![0.0f64; self.edges.len()];
        let mut is_in_set = vec![false; self.edges.len()];
        // The queue holds each weight as its bits, which sort as a float does if it is not
        // negative.
        let mut queue = BinaryHeap::from([(0, first)]);
        let mut last = first;
        let mut last_but_one = first;
        while let Some((_, node)) = queue.pop() {
            if is_in_set[node] {
                continue;
            }
            is_in_set[node] = true;
            last_but_one = last;
            last = node;
            for edge in &self.edges[node] {
                if !is_in_set[edge.to] {
                    weight_to_set[edge.to] += edge.weight;
                    queue.push((weight_to_set[edge.to].to_bits(), edge.to));
                }
            }
        }
        self.merge(last_but_one, last);
    }
}
