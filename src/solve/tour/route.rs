//! The shortest route, enemies aside: which method runs when.
//!
//! A first route takes the nearest coin each time. If there is time for a table of distances, the
//! route becomes a tour, which one method shortens while two others try to prove it the shortest.

use serde::{Deserialize, Serialize};

use super::{
    best_tour::{BestTour, match_parity},
    corridors::solve_corridors,
    cuts::branch_and_cut,
    distances::{Distances, FIRST_COIN},
    improve::Improver,
    neighbours::neighbours_of,
    spanning_tree::spanning_tree_bound,
    walk::{Walk, walk},
};
use crate::{
    map::{Cell, CellSet, Map},
    solve::budget::Budget,
};

/// The largest map that is searched at all.
pub const MAX_CELLS: u64 = 2048 * 2048;
/// With more coins there is no table of distances, and the route just takes the nearest each time.
pub const MAX_TABLE_COINS: usize = 4000;
/// With more points there is no branch and cut.
const MAX_BRANCH_AND_CUT_POINTS: usize = 1500;
/// With so few, branch and cut alone is done before anything else could start.
const FEW_POINTS: usize = 30;

/// The budget's steps for each entry of the table: to fill it, and to pick neighbours from it.
const STEPS_TO_FILL: usize = 8;
const STEPS_TO_PICK: usize = 8;
/// Walking the final order costs at most about this many times what the first walk did.
const FINAL_WALK_COST: f64 = 1.2;

/// Each stage may use this share of what is left of the budget when it starts.
const DISTANCES_SHARE: f64 = 0.6;
const CORRIDORS_SHARE: f64 = 0.7;
const IMPROVER_SHARE: f64 = 0.2;

const IMPROVER_SEED: u64 = 1;
const SECOND_IMPROVER_SEED: u64 = 2;

/// How hard each method tries in one turn.
struct Effort {
    max_corridor_steps: f64,
    kicks_per_point: usize,
    branch_and_cut_share: f64,
}

/// Each proof is quick on its own kind of map and hopeless on the other's, so they take turns,
/// with more time in each round.
const ROUNDS: [Effort; 2] = [
    Effort {
        max_corridor_steps: 4e7,
        kicks_per_point: 2,
        branch_and_cut_share: 0.25,
    },
    Effort {
        max_corridor_steps: 1e9,
        kicks_per_point: 20,
        branch_and_cut_share: 1.0,
    },
];

#[derive(Clone, Debug)]
pub struct Route {
    pub walk: Walk,
    /// No route has fewer moves.
    pub bound: u32,
}

impl Route {
    pub fn is_optimal(&self) -> bool {
        self.walk.moves() == self.bound
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error, Serialize, Deserialize)]
#[error("the map has {0} cells, and the solver's limit is {MAX_CELLS} (2048 by 2048)")]
pub struct TooLarge(u64);

/// The shortest way found from `from` through all of `coins` to the exit. A first route is
/// finished even if that takes more than the budget.
pub fn shortest_route(
    map: &Map,
    from: Cell,
    coins: &CellSet,
    budget: &mut Budget,
) -> Result<Route, TooLarge> {
    let cells = u64::from(map.width()) * u64::from(map.height());
    if cells > MAX_CELLS {
        return Err(TooLarge(cells));
    }
    let used_before = budget.used();
    let first = walk(map, from, coins, &[], budget);
    let coin_count = first.coins.len();
    if coin_count <= 1 {
        // There is no order to choose.
        return Ok(Route {
            bound: first.moves(),
            walk: first,
        });
    }
    budget.reserve(FINAL_WALK_COST * (budget.used() - used_before));
    let steps_per_entry = STEPS_TO_FILL + STEPS_TO_PICK;
    if coin_count > MAX_TABLE_COINS || !budget.can_afford(steps_per_entry * coin_count.pow(2)) {
        return Ok(with_simple_bound(first, from, map.exit()));
    }

    let distances = budget.stage(DISTANCES_SHARE, |budget| {
        Distances::measure(map, from, &first, budget)
    });
    let best = BestTour::new(&distances);
    best.raise_bound(spanning_tree_bound(&distances).into());
    if !best.is_proven() && budget.can_afford(steps_to_pick_neighbours(&distances)) {
        shorten_and_prove(map, &best, budget);
    }
    let order: Vec<Cell> = best.tour()[FIRST_COIN..]
        .iter()
        .map(|&coin| distances.cell(coin))
        .collect();
    Ok(Route {
        walk: walk(map, from, coins, &order, budget),
        bound: best.bound(),
    })
}

/// Gives a walk the bound that needs no table: each coin and the exit take a move, and no way to
/// the exit is shorter than one without walls.
fn with_simple_bound(walk: Walk, from: Cell, exit: Cell) -> Route {
    let stops = walk.coins.len() as u32 + 1;
    let bound = match_parity(stops.max(from.manhattan(exit)), walk.moves());
    Route { walk, bound }
}

fn steps_to_pick_neighbours(distances: &Distances) -> usize {
    STEPS_TO_PICK * distances.count().pow(2)
}

/// Works on the tour and its bound until they meet or the budget is spent.
fn shorten_and_prove(map: &Map, best: &BestTour, budget: &mut Budget) {
    let points = best.distances.count();
    let neighbours: Vec<Vec<usize>> = (0..points)
        .map(|point| neighbours_of(best.distances, point))
        .collect();
    budget.spend(steps_to_pick_neighbours(best.distances));
    let mut improver = Improver::new(best, &neighbours, IMPROVER_SEED);
    std::thread::scope(|scope| {
        if budget.allows_threads() && points > FEW_POINTS {
            let mut second = Improver::new(best, &neighbours, SECOND_IMPROVER_SEED);
            let mut second_budget = budget.clone();
            scope.spawn(move || second.run(best, usize::MAX, &mut second_budget));
        }
        for effort in ROUNDS {
            if points > FEW_POINTS && !best.is_proven() {
                budget.stage(CORRIDORS_SHARE, |budget| {
                    solve_corridors(map, best, effort.max_corridor_steps, budget);
                });
            }
            let kicks = effort.kicks_per_point * points;
            budget.stage(IMPROVER_SHARE, |budget| improver.run(best, kicks, budget));
            if points <= MAX_BRANCH_AND_CUT_POINTS && !best.is_proven() {
                budget.stage(effort.branch_and_cut_share, |budget| {
                    branch_and_cut(best, &neighbours, budget);
                });
            }
        }
        improver.run(best, usize::MAX, budget);
    });
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::AtomicBool;

    use super::*;
    use crate::{
        generate::{MapStyle, Recipe, generate},
        map::{ExitRule, Rules},
    };

    /// A small map whose exit is where a coin was, so that it is often in the way.
    fn small_map(seed: u32) -> String {
        let mut recipe = Recipe {
            width: 15,
            height: 9,
            coins: 2 + seed % 24,
            patrollers: 0,
            style: MapStyle::Maze,
            seed: seed.into(),
        };
        if seed.is_multiple_of(3) {
            recipe.width = 9;
            recipe.height = 6;
            recipe.style = MapStyle::Caves;
        }
        let text = generate(&recipe).unwrap();
        text.replace('E', "c")
            .replacen('C', "E", 1)
            .replace('c', "C")
    }

    /// With so few coins `shortest_route` uses only branch and cut, which is checked against brute
    /// force.
    #[test]
    fn corridors_agree_with_branch_and_cut() {
        let cancelled = AtomicBool::new(false);
        for seed in 0..150 {
            let text = small_map(seed);
            let budget = &mut Budget::steps(1 << 34, &cancelled);
            for exit in ExitRule::ALL {
                // A solid exit may cut off a coin, and then the map is not valid.
                let Ok(map) = Map::parse(
                    &text,
                    Rules {
                        exit,
                        ..Rules::default()
                    },
                ) else {
                    assert_ne!(exit, ExitRule::Walkable, "\n{text}");
                    continue;
                };
                let first = walk(&map, map.start(), map.coins(), &[], budget);
                let distances = Distances::measure(&map, map.start(), &first, budget);
                let best = BestTour::new(&distances);
                solve_corridors(&map, &best, 1e10, budget);
                let route = shortest_route(&map, map.start(), map.coins(), budget).unwrap();
                assert_eq!(best.length(), route.walk.moves(), "\n{text}");
                assert_eq!(best.bound(), route.walk.moves(), "\n{text}");
            }
        }
    }
}
