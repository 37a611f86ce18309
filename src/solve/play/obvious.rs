//! The obvious route: always to the nearest coin, and then to the exit. A map on which it earns
//! par is no puzzle.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{explorer::Explorer, guide::Guide, stages::TICK_BY_TICK, timing::Timing};
use crate::{
    game::{Game, Outcome},
    map::{Cell, Map},
    solve::budget::Budget,
};

/// How the obvious route does on a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ObviousRoute {
    /// It wins in this many moves.
    Wins(u32),
    /// It leaves the player with no way to the next coin, or to the exit.
    GetsStuck,
    /// The budget or the memory ran out.
    Unknown,
}

/// Plays the obvious route. Each leg takes the fewest moves that the terrain allows, with any
/// pushes and leaps, and with no thought for the next. Enemies can only hold plates.
pub fn obvious_route(map: &Arc<Map>, budget: &mut Budget) -> ObviousRoute {
    let mut game = Game::new(map.clone()).rehearsal();
    let timing = Timing::of(&game);
    while game.outcome() != Outcome::Won {
        let mut guide = NextStop {
            coins_left: game.coins_left(),
        };
        let explorer = Explorer::new(game.clone(), &timing, &mut guide, TICK_BY_TICK, u32::MAX);
        let findings = explorer.search(0, budget);
        match findings.win {
            _ if findings.limit.is_some() => return ObviousRoute::Unknown,
            Some(keys) => keys.play(&mut game),
            None => return ObviousRoute::GetsStuck,
        }
    }
    ObviousRoute::Wins(game.moves())
}

/// Ends a search at the first coin that is taken, or at the exit. It favours no direction.
struct NextStop {
    coins_left: usize,
}

impl Guide for NextStop {
    const NEVER_OVERESTIMATES: bool = true;

    fn has_arrived(&self, game: &Game) -> bool {
        game.coins_left() < self.coins_left || game.outcome() == Outcome::Won
    }

    fn progress(&self, _: &Game, _: u32) -> Option<u32> {
        Some(0)
    }

    fn moves_left(&mut self, _: &Map, _: Cell, _: u32) -> Option<u32> {
        Some(0)
    }
}
