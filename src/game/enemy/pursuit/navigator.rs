//! The two questions that chasers ask, and the choice of how to answer them.

use std::sync::{Arc, Mutex, MutexGuard};

use super::{
    searches::{Pursuer, Searches},
    way_table::WayTable,
};
use crate::map::{Cell, Direction, Map, Walker};

/// Finds ways on one map. It holds only caches, so no answer depends on an earlier question.
#[derive(Debug)]
pub(in crate::game::enemy) enum Navigator {
    /// A small map's answers are all kept, and every clone shares them.
    Small(Arc<WayTable>),
    /// A large map is searched. The lock lets a game that is only being drawn search too.
    Large(Box<Mutex<Searches>>),
}

impl Clone for Navigator {
    /// Searches can take megabytes, so a clone begins without any.
    fn clone(&self) -> Self {
        match self {
            Self::Small(table) => Self::Small(table.clone()),
            Self::Large(_) => Self::Large(Box::default()),
        }
    }
}

impl Navigator {
    pub fn new(map: &Map) -> Self {
        match WayTable::for_small_map(map) {
            Some(table) => Self::Small(Arc::new(table)),
            None => Self::Large(Box::default()),
        }
    }

    /// Whether an enemy in `cell` is at most `steps` from the player by path.
    #[inline]
    pub fn is_within(&self, map: &Map, cell: Cell, player: Cell, steps: u32) -> bool {
        // No path is shorter than the way through the walls, so a far enemy needs no search.
        if cell.manhattan(player) > steps {
            return false;
        }
        match self {
            Self::Small(table) => table.is_within(map, cell, player, steps),
            Self::Large(searches) => lock(searches).is_within(map, cell, player, steps),
        }
    }

    /// The first step of a shortest way to the player, if there is one and an enemy may take it.
    #[inline]
    pub fn way(&self, map: &Map, pursuer: Pursuer, player: Cell) -> Option<Direction> {
        let direction = match self {
            Self::Small(table) => table.ways_to(map, player)[table.index(pursuer.cell)],
            Self::Large(searches) => lock(searches).way(map, pursuer, player),
        }?;
        // The player may be in the exit, a gate or some other cell where no enemy can follow.
        let ahead = pursuer.cell.step(direction);
        let can_enter = ahead != player || map.is_passable(ahead, Walker::Enemy);
        can_enter.then_some(direction)
    }
}

fn lock(searches: &Mutex<Searches>) -> MutexGuard<'_, Searches> {
    searches.lock().expect("no search panics")
}
