//! The searches that an appraisal needs. Each is limited in steps, so its result is the same on
//! every machine.

use std::sync::{Arc, atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::idle::IdleTiles;
use crate::{
    game::Par,
    map::{Cell, Map, Obstacle},
    solve::{self, Budget, CHECK_STEPS, NoSolution, ObviousRoute, Solution},
};

const OBVIOUS_ROUTE_STEPS: u64 = 500_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Inquiry {
    /// A short search for par, which settles most maps.
    FirstPar(Arc<Map>),
    /// The search by which the game sets par.
    FullPar(Arc<Map>),
    ObviousRoute(Arc<Map>),
    /// Which tiles leave this proven par as it is?
    IdleTiles(Arc<Map>, u32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Discovery {
    Win(ParRoute),
    Hopeless(Obstacle),
    /// A search for par found neither a win nor a proof that there is none.
    Undecided,
    ObviousRoute(ObviousRoute),
    IdleTiles(IdleTiles),
}

/// The best win that was found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ParRoute {
    pub par: Par,
    /// No win has fewer moves.
    pub bound: u32,
    /// The cells that the win passes through, from the start to the exit.
    pub cells: Vec<Cell>,
}

impl Inquiry {
    /// Runs the search. Once `cancelled` is set it stops early, and its discovery is worthless.
    pub fn answer(&self, cancelled: &AtomicBool) -> Discovery {
        match self {
            Self::FirstPar(map) => {
                let result = solve::solve(map, &mut Budget::steps(CHECK_STEPS, cancelled));
                discovery_in(result, map, cancelled)
            }
            Self::FullPar(map) => discovery_in(solve::par(map, cancelled), map, cancelled),
            Self::ObviousRoute(map) => {
                let mut budget = Budget::steps(OBVIOUS_ROUTE_STEPS, cancelled);
                Discovery::ObviousRoute(solve::obvious_route(map, &mut budget))
            }
            Self::IdleTiles(map, par) => Discovery::IdleTiles(IdleTiles::of(map, *par, cancelled)),
        }
    }
}

fn discovery_in(
    result: Result<Solution, NoSolution>,
    map: &Arc<Map>,
    cancelled: &AtomicBool,
) -> Discovery {
    let win = match result {
        Ok(win) => win,
        Err(NoSolution::Impossible) => {
            return Discovery::Hopeless(solve::obstacle_in(map, cancelled));
        }
        Err(_) => return Discovery::Undecided,
    };
    let mut cell = map.start();
    let mut cells = vec![cell];
    for &step in &win.steps {
        cell = cell.step(step);
        cells.push(cell);
    }
    Discovery::Win(ParRoute {
        par: win.par(),
        bound: win.bound,
        cells,
    })
}
