//! Finding *subtours*: groups of points that a fractional tour enters and leaves less than once.
//!
//! A real tour enters and leaves every group, so the links across the group's edge weigh at least
//! 2. This looks for lighter edges with Stoer and Wagner's minimum cut method. That merges points
//! into ever larger *nodes*, and checks each node's *degree*: the weight of all its links. Padberg
//! and Rinaldi's shrinking rule makes most of the merges, and leaves it little to do.

use std::collections::BinaryHeap;

use super::cut::Cut;
use crate::solve::{
    budget::Budget,
    tour::{
        link::{ROUNDING_ERROR, UsedLink},
        ranking::ranked,
    },
};

/// A group whose links to the rest weigh less than this is a subtour.
const LEAST_DEGREE: f64 = 2.0 - 1e-3;
/// Two nodes make a domino if their degrees and that of both together add up to less than this.
const MAX_DOMINO_DEGREES: f64 = 6.8;

/// The budget's steps for each point at the outset, and for each node in each round.
const STEPS_PER_POINT: usize = 300;
const STEPS_PER_NODE: usize = 100;

/// The cuts on groups of points that a fractional tour breaks, or only just obeys.
pub(super) struct GroupCuts {
    /// Those that it breaks, the smallest first.
    pub subtours: Vec<Cut>,
    pub dominoes: Vec<Cut>,
}

/// Finds some subtours if there are any, and dominoes on the way.
pub(super) fn find_groups(points: usize, used: &[UsedLink], budget: &mut Budget) -> GroupCuts {
    let mut graph = ShrinkingGraph::new(points, used);
    budget.spend(STEPS_PER_POINT * points);
    let mut nodes: Vec<usize> = (0..points).collect();
    loop {
        for &node in &nodes {
            graph.shrink(node);
        }
        nodes.retain(|&node| !graph.edges[node].is_empty());
        let Some(&first) = nodes.first() else {
            return graph.into_cuts();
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
    /// Whether any of the links is only partly used.
    has_fraction: bool,
}

/// The links in use, with groups of points merged into single nodes.
struct ShrinkingGraph {
    /// The points of each node. A node that was merged into another has no points and no edges.
    members: Vec<Vec<usize>>,
    edges: Vec<Vec<NodeEdge>>,
    subtours: Vec<Vec<usize>>,
    dominoes: Vec<Cut>,
}

impl ShrinkingGraph {
    /// Starts with each point as a node of its own.
    fn new(points: usize, used: &[UsedLink]) -> Self {
        let mut edges = vec![Vec::new(); points];
        for used_link in used {
            let [low, high] = used_link.link.ends();
            for (from, to) in [(low, high), (high, low)] {
                edges[from].push(NodeEdge {
                    to,
                    weight: used_link.weight,
                    has_fraction: !used_link.is_whole(),
                });
            }
        }
        Self {
            members: (0..points).map(|point| vec![point]).collect(),
            edges,
            subtours: Vec::new(),
            dominoes: Vec::new(),
        }
    }

    fn into_cuts(self) -> GroupCuts {
        let points = self.members.len();
        let mut groups: Vec<&Vec<usize>> = Vec::new();
        for group in ranked(&self.subtours, |group| group.len() as f64) {
            if !groups.contains(&group) {
                groups.push(group);
            }
        }
        GroupCuts {
            subtours: groups
                .into_iter()
                .map(|group| Cut::subtour(points, group.clone()))
                .collect(),
            dominoes: self.dominoes,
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
        let points = self.members.len();
        let has_every_point = self.members[into].len() + self.members[from].len() == points;
        if !has_every_point && self.is_domino(into, from) {
            let [first, second] = [into, from].map(|node| self.members[node].clone());
            self.dominoes.push(Cut::domino(points, first, second));
        }
        for edge in std::mem::take(&mut self.edges[from]) {
            self.edges[edge.to].retain(|back| back.to != from);
            if edge.to != into {
                self.add_edge(into, edge);
                self.add_edge(edge.to, NodeEdge { to: into, ..edge });
            }
        }
        let moved_points = std::mem::take(&mut self.members[from]);
        self.members[into].extend(moved_points);
        if self.degree(into) < LEAST_DEGREE && !has_every_point {
            let group = smaller_side(self.members[into].clone(), points);
            self.subtours.push(group);
        }
    }

    /// Whether two nodes make a domino that has little slack, and says more than one link does.
    fn is_domino(&self, first: usize, second: usize) -> bool {
        let Some(edge) = self.edges[first].iter().find(|edge| edge.to == second) else {
            return false;
        };
        let apart = self.degree(first) + self.degree(second);
        let together = apart - 2.0 * edge.weight;
        edge.has_fraction && apart + together < MAX_DOMINO_DEGREES
    }

    fn add_edge(&mut self, from: usize, new: NodeEdge) {
        match self.edges[from].iter_mut().find(|edge| edge.to == new.to) {
            Some(edge) => {
                edge.weight += new.weight;
                edge.has_fraction |= new.has_fraction;
            }
            None => self.edges[from].push(new),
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

/// The points of `group` or all the others, whichever are fewer, in order.
pub(super) fn smaller_side(group: Vec<usize>, points: usize) -> Vec<usize> {
    let mut is_in_group = vec![false; points];
    for &point in &group {
        is_in_group[point] = true;
    }
    let is_smaller = group.len() * 2 <= points;
    (0..points)
        .filter(|&point| is_in_group[point] == is_smaller)
        .collect()
}
