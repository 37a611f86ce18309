//! Each point's *neighbours*: the few points that a short tour is likeliest to link it to.
//!
//! Trying only these links is what makes the other methods fast. Besides the very nearest points,
//! the list has some in each direction, or a point in a cluster would never look outside it. A
//! maze has no compass, so a direction is known by its *leader*, the nearest point that way.

use super::distances::{Distances, is_closing_link};

const NEAREST: usize = 6;
const LEADERS_PER_DIRECTION: usize = 2;
const MAX_LEADERS: usize = 16;

/// Another point, which sorts by how far away it is.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct OtherPoint {
    distance: u32,
    point: usize,
}

/// The neighbours of each point, nearest first.
pub(super) fn all_neighbours(distances: &Distances) -> Vec<Vec<usize>> {
    let points = 0..distances.count();
    points
        .map(|point| neighbours_of(distances, point))
        .collect()
}

fn neighbours_of(distances: &Distances, point: usize) -> Vec<usize> {
    let mut others: Vec<OtherPoint> = (0..distances.count())
        .filter(|&other| other != point && !is_closing_link(point, other))
        .map(|other| OtherPoint {
            distance: distances.get(point, other),
            point: other,
        })
        .collect();
    let nearest = NEAREST.min(others.len());
    others.select_nth_unstable(nearest - 1);

    let mut chosen = Vec::new();
    for _ in 0..LEADERS_PER_DIRECTION {
        add_leaders(distances, &others, &mut chosen);
    }
    chosen.extend(&others[..nearest]);
    chosen.sort_unstable();
    chosen.dedup();
    chosen.iter().map(|other| other.point).collect()
}

/// Adds the nearest of `others` in each direction, passing over those that are leaders already.
fn add_leaders(distances: &Distances, others: &[OtherPoint], leaders: &mut Vec<OtherPoint>) {
    let mut left = others.to_vec();
    left.retain(|other| !leaders.contains(other));
    while leaders.len() < MAX_LEADERS
        && let Some(&leader) = left.iter().min()
    {
        leaders.push(leader);
        // Whatever is nearer to the leader than to us lies in the leader's direction.
        left.retain(|other| {
            distances.get(leader.point, other.point) >= other.distance
                && other.point != leader.point
        });
    }
}
