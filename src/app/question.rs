//! What the app asks of the solver. An answer can take a second, so a host works it out away from
//! the frames.

use std::sync::{Arc, atomic::AtomicBool};

use crate::{
    game::{Par, Script},
    map::{Cell, CellSet, Direction, Map},
    solve::{self, Budget, TooLarge},
};

/// The solver's steps for a hint, which take about a quarter of a second.
const HINT_STEPS: u64 = 250_000_000;
/// The solver's steps for a par route, which are ample for the small maps of the endless run.
const PAR_ROUTE_STEPS: u64 = 500_000_000;

#[derive(Debug)]
pub enum Question {
    /// What is this map's par?
    Par(Arc<Map>),
    /// Which way is shortest from this cell, with these coins left to take?
    Hint {
        map: Arc<Map>,
        from: Cell,
        coins: CellSet,
    },
    /// Which keys win this map in the fewest moves?
    ParRoute(Arc<Map>),
}

#[derive(Debug)]
pub enum Answer {
    /// A map that is too large for the solver has no par.
    Par(Option<Par>),
    Hint(Result<Vec<Direction>, TooLarge>),
    ParRoute(Option<Script>),
}

impl Question {
    /// Runs the solver. It stops early, with a poorer answer, once `cancelled` is set.
    pub fn answer(&self, cancelled: &AtomicBool) -> Answer {
        match self {
            Self::Par(map) => {
                let win = solve::par(map, cancelled).ok();
                Answer::Par(win.map(|win| win.par()))
            }
            Self::Hint { map, from, coins } => {
                let mut budget = Budget::steps(HINT_STEPS, cancelled);
                let route = solve::shortest_route(map, *from, coins, &mut budget);
                Answer::Hint(route.map(|route| route.walk.steps))
            }
            Self::ParRoute(map) => {
                let solution = solve::solve(map, &mut Budget::steps(PAR_ROUTE_STEPS, cancelled));
                Answer::ParRoute(solution.ok().map(|solution| solution.keys))
            }
        }
    }
}
