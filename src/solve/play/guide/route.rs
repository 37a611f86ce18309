//! Estimating the moves that a game still needs, by a route that ignores terrain and enemies. It
//! keeps to the route's order of coins, so it suits a map with any number of them.

use rustc_hash::FxHashMap;

use super::guide::Guide;
use crate::{
    game::Game,
    map::{Cell, Map, Search, Walker},
    solve::tour::Walk,
};

/// A guide whose progress is the index of the route's first coin that is still on the board.
pub(in crate::solve::play) struct RouteGuide<'a> {
    route: &'a Walk,
    from_coin: Search,
    from_exit: Search,
    /// The answers so far, by the cell and the index of the next coin.
    known: FxHashMap<(Cell, u32), u32>,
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
}

impl Guide for RouteGuide<'_> {
    fn progress(&self, game: &Game, before: u32) -> Option<u32> {
        let rest = self.route.coins[before as usize..].iter();
        let taken = rest.take_while(|&&(coin, _)| !game.coins().contains(coin));
        Some(before + taken.count() as u32)
    }

    /// These are the moves to the next coin, and along the route from there. After the last coin,
    /// they are the moves to the exit.
    fn moves_left(&mut self, map: &Map, cell: Cell, next_coin: u32) -> Option<u32> {
        if let Some(&moves) = self.known.get(&(cell, next_coin)) {
            return Some(moves);
        }
        let moves = match self.route.coins.get(next_coin as usize) {
            Some(&(coin, moves_by_then)) => {
                distance(&mut self.from_coin, map, coin, cell) + self.route.moves() - moves_by_then
            }
            None => distance(&mut self.from_exit, map, map.exit(), cell),
        };
        self.known.insert((cell, next_coin), moves);
        Some(moves)
    }
}

/// The steps between `goal` and `cell`, or 0 if `search` finds no way.
fn distance(search: &mut Search, map: &Map, goal: Cell, cell: Cell) -> u32 {
    search.resume_from(goal);
    search.distance(map, cell, u32::MAX).unwrap_or(0)
}
