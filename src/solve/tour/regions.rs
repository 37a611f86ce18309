//! Plans how to build the floor up from single cells, two regions at a time, so that no region
//! has many doors. The work of [`super::corridors`] grows fivefold with each door.

use std::{cmp::Reverse, collections::BinaryHeap};

use rand_pcg::{Pcg32, rand_core::Rng};

use crate::solve::Budget;

/// A door is a step between two cells, known by its number.
pub(super) type Door = u32;

pub(super) const MAX_DOORS: usize = 9;
/// How many ways a route can use a region with this many doors.
const WAYS: [f64; MAX_DOORS + 1] = [
    1.0, 2.0, 6.0, 24.0, 112.0, 568.0, 3032.0, 16768.0, 95200.0, 551_616.0,
];
/// The budget's steps for joining one way of a region with one of the next.
pub(super) const PAIR: usize = 35;

/// The pairs of regions to join. The cells are the first regions, and each join makes the next.
pub(super) type Plan = Vec<(usize, usize)>;

/// The doors of two regions that do not lead to each other.
pub(super) fn outer<'a>(a: &'a [Door], b: &'a [Door]) -> impl Iterator<Item = Door> + 'a {
    let only = |a: &'a [Door], b: &'a [Door]| a.iter().copied().filter(|door| !b.contains(door));
    only(a, b).chain(only(b, a))
}

/// The cheapest of several greedy plans, if one takes fewer steps than `limit`.
pub(super) fn plan(cells: &[Vec<Door>], mut limit: f64, budget: &mut Budget) -> Option<Plan> {
    let mut chance = Pcg32::new(1, 1);
    let (mut best, mut spent) = (None, 0);
    for attempt in 0..200 {
        let (plan, steps) = attempt_plan(cells, limit, &mut chance);
        if plan.len() + 1 == cells.len() {
            (best, limit) = (Some(plan), steps);
        }
        spent += 500 * cells.len();
        budget.spend(500 * cells.len());
        let hopeless = best.is_none() && attempt >= 25;
        if hopeless || spent as f64 > limit / 2.0 || budget.is_spent() {
            break;
        }
    }
    best
}

/// A plan and its cost. The plan is cut short if it passes `limit`.
fn attempt_plan(cells: &[Vec<Door>], limit: f64, chance: &mut Pcg32) -> (Plan, f64) {
    let mut regions: Vec<Option<Vec<Door>>> = Vec::new();
    // The regions on either side of each door.
    let mut sides = vec![
        [usize::MAX; 2];
        cells
            .iter()
            .flatten()
            .max()
            .map_or(0, |&door| door as usize + 1)
    ];
    let mut joins = BinaryHeap::new();
    // How much it prefers growing a large region to joining two small ones.
    let greed = f64::from(chance.next_u32() % 64) / 16.0 + 0.5;
    let mut add =
        |regions: &mut Vec<Option<Vec<Door>>>, joins: &mut BinaryHeap<_>, doors: Vec<Door>| {
            for &door in &doors {
                let side = &mut sides[door as usize];
                let other = side
                    .iter()
                    .find_map(|&other| Some((other, regions.get(other)?.as_ref()?)));
                *side = [regions.len(), other.map_or(usize::MAX, |(other, _)| other)];
                let Some((other, theirs)) = other else {
                    continue;
                };
                let joined = outer(&doors, theirs).count();
                let Some(ways) = WAYS.get(joined) else {
                    continue;
                };
                let jitter = 1.0 + f64::from(chance.next_u32() % 64) / 64.0;
                let harmless = joined <= doors.len().max(theirs.len()).min(3);
                let score = ways * jitter - greed * (WAYS[doors.len()] + WAYS[theirs.len()]);
                joins.push(Reverse((
                    !harmless,
                    (score * 16.0) as i64,
                    regions.len(),
                    other,
                )));
            }
            regions.push(Some(doors));
        };
    cells
        .iter()
        .for_each(|doors| add(&mut regions, &mut joins, doors.clone()));

    let (mut plan, mut steps) = (Plan::new(), 0.0);
    while let Some(Reverse((_, _, a, b))) = joins.pop() {
        let (Some(first), Some(second)) = (&regions[a], &regions[b]) else {
            continue;
        };
        let doors: Vec<Door> = outer(first, second).collect();
        // Two ways fit together only if they cross each shared door equally often.
        let shared = (first.len() + second.len() - doors.len()) / 2;
        steps += PAIR as f64 * WAYS[first.len()] * WAYS[second.len()]
            / f64::from(3u32.pow(shared as u32));
        if steps > limit {
            break;
        }
        (regions[a], regions[b]) = (None, None);
        plan.push((a, b));
        add(&mut regions, &mut joins, doors);
    }
    (plan, steps)
}
