//! A lower bound on the moves that a game still needs: the shortest way through its coins to the
//! exit, if terrain were floor and there were no enemies.
//!
//! It is the dynamic programme of Held and Karp, which has an entry for each set of coins. So on a
//! map with many it counts only a few that lie far apart, which can only lower the bound.

use super::guide::Guide;
use crate::{
    game::Game,
    map::{Cell, Map, Search, Walker},
    solve::budget::Budget,
};

/// The budget's steps for one cell that a search visits.
const STEPS_PER_VISIT: usize = 8;
const MAX_COINS: usize = 12;
/// The distances from the coins have no more entries than this in all.
const MAX_DISTANCES: usize = 8 << 20;
/// This stands for a cell with no way to it, and is small enough to add to.
const FAR: u32 = u32::MAX / 4;

/// A guide whose progress is the set of its coins that are left, at one bit each.
pub(in crate::solve::play) struct CoinTable {
    coins: Vec<Cell>,
    /// The distances from each of `coins`.
    from_coin: Vec<DistanceField>,
    from_exit: DistanceField,
    /// For each set and then each coin in it, the moves from that coin through the rest of the set
    /// to the exit.
    onward: Vec<u32>,
}

impl CoinTable {
    /// The table for the coins that `game` has left, or as many as memory and `budget` allow.
    pub fn new(game: &Game, budget: &mut Budget) -> Self {
        let map = game.map();
        let cells = map.width() as usize * map.height() as usize;
        let cost =
            |count: usize| (count + 1) * cells * STEPS_PER_VISIT + ((count * count) << count);
        let mut count = game.coins_left().min(MAX_COINS).min(MAX_DISTANCES / cells);
        // At least half of what is left is kept for the search.
        while count > 0 && !budget.can_afford(2 * cost(count)) {
            count -= 1;
        }
        budget.spend(cost(count));

        let coins = far_apart(game, count);
        let measure = |&coin| DistanceField::measure(map, coin, Walker::Collecting);
        let mut table = Self {
            from_coin: coins.iter().map(measure).collect(),
            from_exit: DistanceField::measure(map, map.exit(), Walker::Leaving),
            onward: vec![FAR; count << count],
            coins,
        };
        table.fill();
        table
    }

    /// Works out `onward`. A set's number is above those of its subsets, so they are ready for it.
    fn fill(&mut self) {
        let count = self.coins.len();
        for set in 1..1 << count {
            for coin in members(set) {
                let rest = set & !(1 << coin);
                self.onward[set as usize * count + coin] = self.shortest(self.coins[coin], rest);
            }
        }
    }

    /// The fewest moves from `cell` through a set of coins to the exit.
    fn shortest(&self, cell: Cell, set: u32) -> u32 {
        if set == 0 {
            return self.from_exit.to(cell);
        }
        let onward = &self.onward[set as usize * self.coins.len()..];
        let mut shortest = FAR;
        for first in members(set) {
            shortest = shortest.min(self.from_coin[first].to(cell) + onward[first]);
        }
        shortest
    }
}

impl Guide for CoinTable {
    const NEVER_OVERESTIMATES: bool = true;

    fn progress(&self, game: &Game, _: u32) -> Option<u32> {
        let mut set = 0;
        for (index, &coin) in self.coins.iter().enumerate() {
            if game.coins().contains(coin) {
                set |= 1 << index;
            }
        }
        Some(set)
    }

    fn moves_left(&mut self, _: &Map, cell: Cell, progress: u32) -> Option<u32> {
        Some(self.shortest(cell, progress))
    }
}

/// The numbers of the bits that are set.
fn members(set: u32) -> impl Iterator<Item = usize> {
    let bits = u32::BITS - set.leading_zeros();
    (0..bits as usize).filter(move |index| set & (1 << index) != 0)
}

/// Picks `count` of the coins that are left, each as far as can be from the player, the exit and
/// those picked before it.
fn far_apart(game: &Game, count: usize) -> Vec<Cell> {
    let ends = [game.player().cell(), game.map().exit()];
    let mut picked: Vec<Cell> = Vec::new();
    while picked.len() < count {
        let gap = |coin: &Cell| {
            let others = ends.iter().chain(&picked);
            others.map(|other| other.manhattan(*coin)).min()
        };
        let Some(farthest) = game.coins().iter().max_by_key(gap) else {
            break;
        };
        picked.push(farthest);
    }
    picked
}

/// The steps from one cell to every other.
struct DistanceField {
    width: usize,
    steps: Vec<u32>,
}

impl DistanceField {
    fn measure(map: &Map, origin: Cell, walker: Walker) -> Self {
        let width = map.width() as usize;
        let mut steps = vec![FAR; width * map.height() as usize];
        let mut search = Search::new(map, walker);
        search.start(origin);
        while let Some((cell, distance)) = search.visit(map) {
            steps[cell.y as usize * width + cell.x as usize] = distance;
        }
        Self { width, steps }
    }

    fn to(&self, cell: Cell) -> u32 {
        self.steps[cell.y as usize * self.width + cell.x as usize]
    }
}
