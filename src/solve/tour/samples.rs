//! Seeded random maps for the tests of every method, and a slow but plain answer to check them by.

use std::sync::atomic::AtomicBool;

use rand_pcg::{Pcg32, rand_core::Rng as _};

use super::{
    distances::{Distances, EXIT, FIRST_COIN, START},
    walk::walk,
};
use crate::{
    map::{ExitRule, Map, Rules},
    solve::budget::Budget,
};

pub(super) fn steps(count: u64) -> Budget<'static> {
    static NEVER: AtomicBool = AtomicBool::new(false);
    Budget::steps(count, &NEVER)
}

pub(super) fn ample() -> Budget<'static> {
    steps(1 << 34)
}

pub(super) struct Sample {
    pub text: String,
    pub map: Map,
    pub distances: Distances,
}

/// Valid maps of one size, from open rooms to corridors, and with each rule for the exit.
pub(super) fn samples(width: usize, height: usize, coins: usize) -> impl Iterator<Item = Sample> {
    (0..).filter_map(move |seed| {
        let text = random_text(width, height, coins, seed);
        let rules = Rules {
            exit: ExitRule::ALL[seed as usize % 2],
            ..Rules::default()
        };
        let map = Map::parse(&text, rules).ok()?;
        let distances = measure(&map, &mut ample());
        Some(Sample {
            text,
            map,
            distances,
        })
    })
}

pub(super) fn measure(map: &Map, budget: &mut Budget) -> Distances {
    let first = walk(map, map.start(), map.coins(), &[], &mut ample());
    Distances::measure(map, map.start(), &first, budget)
}

fn random_text(width: usize, height: usize, coins: usize, seed: u64) -> String {
    let mut rng = Pcg32::new(seed, 0);
    let has_pillars = seed.is_multiple_of(3);
    let wall_percent = rng.next_u32() % if has_pillars { 16 } else { 30 };
    let mut cells = Vec::new();
    for y in 0..height {
        for x in 0..width {
            let is_border = x == 0 || y == 0 || x == width - 1 || y == height - 1;
            let is_pillar = has_pillars && x % 2 == 0 && y % 2 == 0;
            let is_wall = is_border || is_pillar || rng.next_u32() % 100 < wall_percent;
            cells.push(if is_wall { '1' } else { '0' });
        }
        cells.push('\n');
    }
    let mut floor: Vec<usize> = (0..cells.len()).filter(|&at| cells[at] == '0').collect();
    for thing in ['P', 'E']
        .into_iter()
        .chain(vec!['C'; coins])
        .take(floor.len())
    {
        cells[floor.swap_remove(rng.next_u32() as usize % floor.len())] = thing;
    }
    cells.into_iter().collect()
}

/// The length of the shortest tour, from the shortest way through every set of coins to each.
pub(super) fn shortest_by_subsets(distances: &Distances) -> u32 {
    let coins = distances.coins().len();
    let between = |from: usize, coin: usize| distances.get(from, FIRST_COIN + coin);
    let mut shortest = vec![vec![u32::MAX; coins]; 1 << coins];
    for set in 1..1usize << coins {
        let members = |set: usize| (0..coins).filter(move |coin| set >> coin & 1 == 1);
        for last in members(set) {
            let rest = set ^ 1 << last;
            let ways =
                members(rest).map(|coin| shortest[rest][coin] + between(FIRST_COIN + coin, last));
            shortest[set][last] = ways.min().unwrap_or(between(START, last));
        }
    }
    let ways = (0..coins).map(|last| shortest[(1 << coins) - 1][last] + between(EXIT, last));
    ways.min().unwrap()
}

/// Panics unless `tour` has each point once, and the start beside the exit.
pub(super) fn assert_is_tour(tour: &[usize], distances: &Distances) {
    assert_eq!(tour[..2], [EXIT, START]);
    let mut coins = tour[2..].to_vec();
    coins.sort_unstable();
    assert!(coins.into_iter().eq(distances.coins()), "{tour:?}");
}
