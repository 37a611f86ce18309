//! Estimating the moves that a game still needs, by a route that ignores the enemies.

use rustc_hash::FxHashMap;

use crate::{
    game::Game,
    map::{Cell, Map, Search, Walker},
    solve::tour::Walk,
};

/// Measures the way to the end of a route, and remembers what it has measured.
pub(super) struct RouteGuide<'a> {
    route: &'a Walk,
    from_coin: Search,
    from_exit: Search,
    /// The answers so far, by the cell and the index of the next coin.
    known: FxHashMap<(Cell, usize), u32>,
}

impl<'a> RouteGuide<'a> {
    pub fn new(map: &Map, route: &'a Walk) -> Self {
        Self {
            route,
            from_coin: Search::new(map, Walker::Collecting),
            from_exit: Search::new(map, Walker::Leaving),
            known: FxHashMap::default(),
        }
    }

    /// The index of the route's first coin that `game` has not taken, or the number of coins if it
    /// has them all. Those before `at_least` are known to be taken.
    pub fn next_coin(&self, game: &Game, at_least: usize) -> usize {
        let rest = self.route.coins[at_least..].iter();
        let taken = rest.take_while(|&&(coin, _)| !game.coins().contains(coin));
        at_least + taken.count()
    }

    /// The moves from `cell` to the route's coin at `next_coin`, and along the route from there.
    /// After the last coin, they are the moves to the exit.
    pub fn moves_left(&mut self, map: &Map, cell: Cell, next_coin: usize) -> u32 {
        if let Some(&moves) = self.known.get(&(cell, next_coin)) {
            return moves;
        }
        let moves = match self.route.coins.get(next_coin) {
            Some(&(coin, moves_by_then)) => {
                distance(&mut self.from_coin, map, coin, cell) + self.route.moves() - moves_by_then
            }
            None => distance(&mut self.from_exit, map, map.exit(), cell),
        };
        self.known.insert((cell, next_coin), moves);
        moves
    }
}

/// The steps between `goal` and `cell`, or 0 if `search` finds no way.
fn distance(search: &mut Search, map: &Map, goal: Cell, cell: Cell) -> u32 {
    search.resume_from(goal);
    search.distance(map, cell, u32::MAX).unwrap_or(0)
}
