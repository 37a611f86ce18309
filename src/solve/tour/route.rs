//! The shortest route, enemies aside: which method runs when.

use super::{
    Walk,
    best::Best,
    bound::{Relaxation, spanning_tree},
    corridors,
    distances::Distances,
    improve::Improver,
    search::branch_and_cut,
    walk::walk,
};
use crate::map::{Cell, CellSet, Map};
use crate::solve::Budget;

/// The largest map that is searched at all.
pub const MAX_CELLS: u64 = 2048 * 2048;
/// With more coins there is no table of distances, and the route just takes the nearest each time.
pub const MAX_TABLE_COINS: usize = 4000;
/// With more coins the bound is only a spanning tree.
const MAX_RELAXED_COINS: usize = 1500;

/// The budget's steps for each entry of the table, to fill it and to pick neighbours from it.
const TABLE_ENTRY: usize = 16;
/// So few that branch and cut alone is done before anything else could start.
const FEW_POINTS: usize = 30;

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

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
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
    let before = budget.used();
    let first = walk(map, from, coins, &[], budget);
    if first.coins.len() <= 1 {
        return Ok(Route {
            bound: first.moves(),
            walk: first,
        });
    }
    // Walking the final order costs about what the first walk did.
    budget.reserve(1.2 * (budget.used() - before));
    if first.coins.len() > MAX_TABLE_COINS
        || !budget.can_afford(TABLE_ENTRY * first.coins.len().pow(2))
    {
        let bound = (first.coins.len() as u32 + 1).max(from.manhattan(map.exit()));
        return Ok(Route {
            bound: bound + ((bound ^ first.moves()) & 1),
            walk: first,
        });
    }

    let distances = budget.stage(0.6, |budget| Distances::measure(map, from, &first, budget));
    let best = Best::new(&distances);
    best.prove(spanning_tree(&distances).into());
    if !best.is_proven() && budget.can_afford(TABLE_ENTRY / 2 * distances.count().pow(2)) {
        optimise(map, &best, budget);
    }
    let order: Vec<Cell> = best.tour()[2..]
        .iter()
        .map(|&point| distances.points[point])
        .collect();
    Ok(Route {
        walk: walk(map, from, coins, &order, budget),
        bound: best.bound(),
    })
}

fn optimise(map: &Map, best: &Best, budget: &mut Budget) {
    let points = best.distances.count();
    let neighbours: Vec<_> = (0..points)
        .map(|point| best.distances.neighbours(point))
        .collect();
    budget.spend(TABLE_ENTRY / 2 * points * points);
    let mut improver = Improver::new(best, &neighbours, 1);
    std::thread::scope(|scope| {
        if budget.allows_threads() && points > FEW_POINTS {
            let (mut helper, mut budget) = (Improver::new(best, &neighbours, 2), budget.clone());
            scope.spawn(move || helper.run(best, usize::MAX, &mut budget));
        }
        // Each proof is quick on its own kind of map and hopeless on the other's, so they take
        // turns, with more time each round.
        for (corridor_steps, kicks, share) in [(4e7, 2 * points, 0.25), (1e9, 20 * points, 1.0)] {
            if points > FEW_POINTS && !best.is_proven() {
                budget.stage(0.7, |budget| {
                    corridors::solve(map, best, corridor_steps, budget)
                });
            }
            budget.stage(0.2, |budget| improver.run(best, kicks, budget));
            if points <= MAX_RELAXED_COINS && !best.is_proven() {
                budget.stage(share, |budget| {
                    if let Some(relaxation) = Relaxation::new(best, &neighbours, budget) {
                        branch_and_cut(relaxation, best, budget);
                    }
                });
            }
        }
        improver.run(best, usize::MAX, budget);
    });
}
