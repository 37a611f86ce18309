//! Turning an order of coins into steps.
//!
//! A walk is made of *legs*, each a shortest way to the next coin or to the exit, found by a
//! breadth-first search. A coin that lies on the way is taken in passing.

use super::ripple::Ripple;
use crate::{
    map::{Cell, CellSet, Direction, Map},
    solve::budget::Budget,
};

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

    /// Adds the way that `ripple` found between two cells, and takes the coins on it out of `left`.
    fn add_leg(&mut self, ripple: &Ripple, from: Cell, goal: Cell, left: &mut CellSet) {
        let leg_start = self.steps.len();
        ripple.add_way_to(goal, &mut self.steps);
        let mut cell = from;
        for index in leg_start..self.steps.len() {
            cell = cell.step(self.steps[index]);
            let had_coin = left.remove(cell);
            if had_coin {
                self.coins.push((cell, index as u32 + 1));
            }
        }
    }
}

/// Walks to each coin of `order` that is still there, then to the nearest coin until none is left,
/// and then to the exit.
pub(super) fn walk(
    map: &Map,
    from: Cell,
    coins: &CellSet,
    order: &[Cell],
    budget: &mut Budget,
) -> Walk {
    let mut walk = Walk::default();
    let mut left = coins.clone();
    let mut here = from;
    let mut order = order.iter().copied();
    let mut ripple = Ripple::new(map, coins);
    let coin_count = coins.count();
    while walk.coins.len() < coin_count {
        let next_in_order = order.find(|&coin| left.contains(coin));
        ripple.start(here);
        let goal = find_goal(&mut ripple, next_in_order, &left, budget);
        walk.add_leg(&ripple, here, goal, &mut left);
        here = goal;
    }
    ripple.open(map.exit());
    ripple.start(here);
    find_goal(&mut ripple, Some(map.exit()), &left, budget);
    walk.add_leg(&ripple, here, map.exit(), &mut left);
    walk
}

/// Spreads as far as `wanted` or, without that, the nearest of `coins`. Returns that cell.
fn find_goal(
    ripple: &mut Ripple,
    wanted: Option<Cell>,
    coins: &CellSet,
    budget: &mut Budget,
) -> Cell {
    loop {
        let found = match wanted {
            Some(cell) => ripple.has_reached(cell).then_some(cell),
            None => ripple.coins_in_ring().find(|&coin| coins.contains(coin)),
        };
        if let Some(goal) = found {
            return goal;
        }
        assert!(
            !ripple.has_died_out(),
            "a valid map's coins and exit can be reached"
        );
        ripple.spread(budget);
    }
}
