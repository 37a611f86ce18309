//! The dynamic programme from end to end: up from single cells to the whole floor, which gives the
//! shortest length, and down again to find the route that has it.

use super::{
    door_use::DoorUse,
    floor::FloorGraph,
    join_order::{RegionPair, choose_joins},
    region::Region,
    trace::trace,
};
use crate::{
    map::Map,
    solve::{
        budget::Budget,
        tour::{
            best_tour::BestTour,
            distances::{Distances, EXIT, START},
        },
    },
};

/// The share of the budget that may go into choosing the order of joins.
const JOIN_ORDER_SHARE: f64 = 0.2;

/// Gives `best` the shortest tour and proves it. It does nothing if the map is too open to solve
/// in `max_steps`, or if the budget runs out.
pub(in crate::solve::tour) fn solve_corridors(
    map: &Map,
    best: &BestTour,
    max_steps: f64,
    budget: &mut Budget,
) {
    let Some(floor) = FloorGraph::new(map, best.distances.cell(START)) else {
        return;
    };
    let joins = budget.stage(JOIN_ORDER_SHARE, |budget| {
        choose_joins(&floor, max_steps, budget)
    });
    let Some(joins) = joins else {
        return;
    };
    let mut regions = single_cells(map, &floor, best.distances);
    for pair in &joins {
        match Region::join(&regions[pair.first], &regions[pair.second], budget) {
            Some(joined) => regions.push(joined),
            None => return,
        }
    }
    let walk = trace(&floor, &door_uses_of_cells(&regions, &joins));
    best.offer(&tour_of_walk(&walk, &floor, best.distances));
    // The whole floor has no door but the entrance, and so only one route.
    let whole_floor = &regions[regions.len() - 1];
    best.raise_bound(whole_floor.routes[0].moves.into());
}

/// A region for each cell of the floor.
fn single_cells(map: &Map, floor: &FloorGraph, distances: &Distances) -> Vec<Region> {
    let coins = distances.coins_by_cell();
    let cells = floor.cells.iter().zip(&floor.doors);
    cells
        .map(|(&cell, doors)| Region::of_cell(map, cell, doors, coins.contains_key(&cell)))
        .collect()
}

/// Takes the route through the whole floor apart, join by join, down to what it does in each cell.
fn door_uses_of_cells(regions: &[Region], joins: &[RegionPair]) -> Vec<DoorUse> {
    let cell_count = regions.len() - joins.len();
    // This holds the index of the route that is taken through each region.
    let mut chosen = vec![0; regions.len()];
    for (index, pair) in joins.iter().enumerate().rev() {
        let joined = cell_count + index;
        let [first, second] = regions[joined].routes[chosen[joined]].made_of;
        chosen[pair.first] = first as usize;
        chosen[pair.second] = second as usize;
    }
    (0..cell_count)
        .map(|cell| regions[cell].routes[chosen[cell]].outline.doors)
        .collect()
}

/// The exit, the start, and then the coins in the order in which the walk first comes to them.
fn tour_of_walk(walk: &[usize], floor: &FloorGraph, distances: &Distances) -> Vec<usize> {
    let mut coins_left = distances.coins_by_cell();
    let mut tour = vec![EXIT, START];
    for &index in walk {
        if let Some(coin) = coins_left.remove(&floor.cells[index]) {
            tour.push(coin);
        }
    }
    tour
}
