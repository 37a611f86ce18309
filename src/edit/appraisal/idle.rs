//! The enemies and terrain that make no difference to par.
//!
//! Each is tried by solving the map with floor in its place. Walls are not tried: most of any
//! maze's walls leave par alone, and are there to mislead or to give the map its shape.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use serde::{Deserialize, Serialize};

use crate::{
    map::{Cell, Map, Tile},
    solve::{Budget, NoSolution, solve},
};

/// The work that may go into one tile.
const STEPS_A_TRIAL: u64 = 200_000_000;
/// After this many trials have used up their steps, the rest would most likely do so too.
const MOST_UNDECIDED_TRIALS: usize = 10;
const MOST_TRIALS: usize = 400;
/// Each trial reads the whole map, so a large map gets only as many as read this many cells.
const MOST_CELLS_READ: usize = 20_000_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct IdleTiles {
    /// Par is proven to be the same without any one of these.
    pub cells: Vec<Cell>,
    /// How many tiles were not tried, or were tried with no result.
    pub undecided: usize,
}

impl IdleTiles {
    /// Tries the tiles of a map whose `par` is proven.
    pub fn of(map: &Map, par: u32, cancelled: &AtomicBool) -> Self {
        let mut candidates: Vec<Cell> = Vec::new();
        for tile in Tile::all().filter(|tile| tile.needs_bonus()) {
            candidates.extend(map.grid().all(tile).iter());
        }
        let text = map.grid().to_text();
        let most_trials = MOST_TRIALS.min(MOST_CELLS_READ / text.len());
        let mut found = Self {
            cells: Vec::new(),
            undecided: candidates.len(),
        };
        let mut undecided_trials = 0;
        for cell in candidates.into_iter().take(most_trials) {
            if undecided_trials == MOST_UNDECIDED_TRIALS || cancelled.load(Ordering::Relaxed) {
                break;
            }
            let is_idle = match with_floor_at(cell, map, &text) {
                Some(simpler) => has_par(simpler, par, cancelled),
                None => Some(false),
            };
            match is_idle {
                Some(true) => found.cells.push(cell),
                Some(false) => {}
                None => undecided_trials += 1,
            }
            if is_idle.is_some() {
                found.undecided -= 1;
            }
        }
        found
    }
}

/// The map, whose clean `text` is given, with floor in one cell. A gate's last plate cannot go.
fn with_floor_at(cell: Cell, map: &Map, text: &str) -> Option<Map> {
    let index = (cell.y * (map.width() + 1) + cell.x) as usize;
    let floor = Tile::Floor.letter();
    let simpler = format!("{}{floor}{}", &text[..index], &text[index + 1..]);
    Map::parse(&simpler, map.rules()).ok()
}

/// Whether a map's best win has just this many moves, if a short search can tell.
fn has_par(map: Map, par: u32, cancelled: &AtomicBool) -> Option<bool> {
    match solve(&Arc::new(map), &mut Budget::steps(STEPS_A_TRIAL, cancelled)) {
        Ok(win) if win.moves() < par || win.bound > par => Some(false),
        Ok(win) if win.is_optimal() => Some(true),
        Err(NoSolution::Impossible) => Some(false),
        _ => None,
    }
}
