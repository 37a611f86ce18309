//! Turning an order of coins into steps.
//!
//! A walk is made of *legs*, each a shortest way to the next coin or to the exit, found by a
//! breadth-first search. A coin that lies on the way is taken in passing.

use crate::{
    map::{Cell, CellSet, Direction, Map, Search, Walker},
    solve::budget::Budget,
};

/// The budget's steps for one cell that a search visits.
pub(in crate::solve) const STEPS_PER_VISIT: usize = 8;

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

    /// Adds the way from the origin of `search` to `goal`, and takes the coins on it out of `left`.
    fn add_leg(&mut self, search: &Search, goal: Cell, left: &mut CellSet) {
        // A search knows only the way back, so the steps are found last first.
        let leg_start = self.steps.len();
        let mut cell = goal;
        while let Some(back) = search.way_back(cell) {
            self.steps.push(back.opposite());
            cell = cell.step(back);
        }
        self.steps[leg_start..].reverse();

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
    let mut search = Search::new(map, Walker::Collecting);
    let coin_count = coins.count();
    while walk.coins.len() < coin_count {
        let next_in_order = order.find(|&coin| left.contains(coin));
        let is_goal = |cell| match next_in_order {
            Some(coin) => cell == coin,
            None => left.contains(cell),
        };
        here = find_nearest(map, &mut search, here, is_goal, budget);
        walk.add_leg(&search, here, &mut left);
    }
    search = Search::new(map, Walker::Leaving);
    let exit = find_nearest(map, &mut search, here, |cell| cell == map.exit(), budget);
    walk.add_leg(&search, exit, &mut left);
    walk
}

/// Searches outward from `from` as far as the first cell that is a goal.
fn find_nearest(
    map: &Map,
    search: &mut Search,
    from: Cell,
    is_goal: impl Fn(Cell) -> bool,
    budget: &mut Budget,
) -> Cell {
    search.start(from);
    loop {
        let (cell, _) = search
            .visit(map)
            .expect("a valid map's coins and exit can be reached");
        budget.spend(STEPS_PER_VISIT);
        if is_goal(cell) {
            return cell;
        }
    }
}
