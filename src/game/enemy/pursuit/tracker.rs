//! Finding one chaser's way to a player who is far off.

use super::{
    scout::Scout,
    way_tree::{TreeAnswer, WayTree},
};
use crate::map::{Cell, Direction, Map};

/// The scout may always do this much work before a tree is planted.
const LEAST_ALLOWANCE: u64 = 1024;

/// Uses two methods, each of which is quick where the other is slow. In the open a scout walks
/// straight to the player, while the shortest way keeps changing and no tree would last. Among
/// walls a scout gets lost, while the shortest way keeps its beginning and one tree lasts for long.
#[derive(Debug, Default)]
pub(super) struct Tracker {
    scout: Scout,
    tree: WayTree,
}

impl Tracker {
    /// The first step of a shortest way from `cell` to the player, who is in another cell.
    pub fn way(&mut self, map: &Map, cell: Cell, player: Cell) -> Option<Direction> {
        if let TreeAnswer::Known(way) = self.tree.way(map, cell, player) {
            return way;
        }
        self.tree.fell();
        let allowance = cost_of_a_tree(map, cell.manhattan(player));
        if let Some(direction) = self.scout.way(map, cell, player, allowance) {
            return Some(direction);
        }
        // Scouting has cost as much as a tree would have, so it is time to pay for one.
        self.scout = Scout::default();
        self.tree.plant(map, cell);
        match self.tree.way(map, cell, player) {
            TreeAnswer::Known(way) => way,
            TreeAnswer::Unknown => unreachable!("every way in a tree begins at its root"),
        }
    }
}

/// About how many cells a tree covers when it has grown this far.
fn cost_of_a_tree(map: &Map, distance: u32) -> u64 {
    let cells = u64::from(map.width()) * u64::from(map.height());
    u64::from(distance).pow(2).min(cells).max(LEAST_ALLOWANCE)
}
