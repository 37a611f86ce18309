//! A search that heads straight for the player, and so costs only the way's length in the open.

use rustc_hash::FxHashMap;

use crate::map::{Cell, Direction, Map, Walker};

/// Noting a dead end takes about as long as this many steps forward.
const DEAD_END_WORK: u64 = 8;

/// A *detour* is a step away from the player, so the shortest ways are those with the fewest. The
/// scout searches depth first for a way with none, then with one, and so on. It tries directions
/// in the order that breaks ties, so the first way that it finds is the chaser's.
#[derive(Debug, Default)]
pub(super) struct Scout {
    /// The way being tried, from the chaser's cell.
    forks: Vec<Fork>,
    /// For a cell, the most detours with which the player is known to be out of reach.
    dead_ends: FxHashMap<Cell, u32>,
    /// The work of all its searches so far.
    work: u64,
}

/// A cell of the way being tried.
#[derive(Clone, Copy, Debug)]
struct Fork {
    cell: Cell,
    detours_left: u32,
    /// How many directions have been tried from here.
    tried: usize,
}

impl Scout {
    /// The first step of a shortest way from `cell` to the player, who is in another cell. It
    /// gives up when the work of this search and all earlier ones comes to `allowance`.
    pub fn way(
        &mut self,
        map: &Map,
        cell: Cell,
        player: Cell,
        allowance: u64,
    ) -> Option<Direction> {
        self.dead_ends.clear();
        self.forks.clear();
        let mut detours = 0;
        while self.work < allowance {
            let Some(fork) = self.forks.last_mut() else {
                self.enter(cell, detours);
                detours += 1;
                continue;
            };
            let Some(&direction) = Direction::ALL.get(fork.tried) else {
                self.dead_ends.insert(fork.cell, fork.detours_left);
                self.forks.pop();
                self.work += DEAD_END_WORK;
                continue;
            };
            fork.tried += 1;
            let ahead = fork.cell.step(direction);
            if ahead == player {
                return Some(Direction::ALL[self.forks[0].tried - 1]);
            }
            let is_detour = ahead.manhattan(player) > fork.cell.manhattan(player);
            if let Some(detours_left) = fork.detours_left.checked_sub(u32::from(is_detour))
                && map.is_passable(ahead, Walker::Enemy)
                && !self.is_dead_end(ahead, detours_left)
            {
                self.enter(ahead, detours_left);
            }
        }
        None
    }

    /// Adds a cell to the way being tried.
    #[inline]
    fn enter(&mut self, cell: Cell, detours_left: u32) {
        self.work += 1;
        self.forks.push(Fork {
            cell,
            detours_left,
            tried: 0,
        });
    }

    /// Whether the player is known to be out of reach from `cell` with this many detours.
    #[inline]
    fn is_dead_end(&self, cell: Cell, detours_left: u32) -> bool {
        let too_few = self.dead_ends.get(&cell);
        too_few.is_some_and(|&too_few| detours_left <= too_few)
    }
}
