//! Turning an order of coins into steps.

use crate::map::{Cell, CellSet, Direction, Map, Search, Walker};
use crate::solve::Budget;

/// The budget's steps for one cell that a search visits.
pub(in crate::solve) const VISIT: usize = 8;

/// Steps that take every coin and end at the exit.
#[derive(Clone, Debug, Default)]
pub struct Walk {
    pub steps: Vec<Direction>,
    /// Each coin in the order taken, with the moves made by then.
    pub coins: Vec<(Cell, u32)>,
}

impl Walk {
    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }
}

/// Walks to each coin of `order` that is still there, and then to the nearest until none is left.
pub(super) fn walk(
    map: &Map,
    from: Cell,
    coins: &CellSet,
    order: &[Cell],
    budget: &mut Budget,
) -> Walk {
    let (mut walk, mut left, mut here) = (Walk::default(), coins.clone(), from);
    let mut search = Search::new(map, Walker::Collecting);
    let mut order = order.iter().copied();
    let count = coins.count();
    loop {
        let goal = if walk.coins.len() == count {
            search = Search::new(map, Walker::Leaving);
            Some(map.exit())
        } else {
            order.find(|&coin| left.contains(coin))
        };
        search.start(here);
        let mut cell = std::iter::from_fn(|| search.visit(map))
            .map(|(cell, _)| cell)
            .inspect(|_| budget.spend(VISIT))
            .find(|&cell| goal.map_or_else(|| left.contains(cell), |goal| cell == goal))
            .expect("a valid map's coins and exit can be reached");

        let leg = walk.steps.len();
        while let Some(back) = search.way_back(cell) {
            walk.steps.push(back.opposite());
            cell = cell.step(back);
        }
        walk.steps[leg..].reverse();
        for index in leg..walk.steps.len() {
            here = here.step(walk.steps[index]);
            if left.remove(here) {
                walk.coins.push((here, index as u32 + 1));
            }
        }
        if goal == Some(map.exit()) {
            return walk;
        }
    }
}
