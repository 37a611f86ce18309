//! The searches that serve the chasers of a large map.

use super::tracker::Tracker;
use crate::map::{Cell, Direction, Map, Search, Walker};

/// A search this many steps out from the player is too small to be worth avoiding.
const NEARBY_STEPS: u32 = 12;
/// With more chasers awake than this, one search for them all is cheaper than a tracker for each.
const MOST_TRACKERS: usize = 8;
/// A tracker can take memory for every cell, so the trackers together may cover only this many.
const MOST_TRACKED_CELLS: usize = 1 << 26;

/// A chaser that is awake, as it asks its way.
#[derive(Clone, Copy, Debug)]
pub(in crate::game::enemy) struct Pursuer {
    pub cell: Cell,
    /// Its place among the chasers that are awake, from 0.
    pub number: usize,
    /// How many chasers are awake.
    pub awake_count: usize,
}

#[derive(Debug, Default)]
pub(in crate::game::enemy) struct Searches {
    /// One search outward from the player, which all chasers share. Its cost grows with the area
    /// between them and the player, and is paid again whenever the player moves.
    shared: Option<Search>,
    /// A tracker for each pursuer, by its number.
    trackers: [Tracker; MOST_TRACKERS],
}

impl Searches {
    /// Whether an enemy in `cell` is at most `steps` from the player by path.
    pub fn is_within(&mut self, map: &Map, cell: Cell, player: Cell, steps: u32) -> bool {
        let search = self.search_from(map, player);
        search.distance(map, cell, steps).is_some()
    }

    /// The first step of a shortest way to the player.
    pub fn way(&mut self, map: &Map, pursuer: Pursuer, player: Cell) -> Option<Direction> {
        let cell = pursuer.cell;
        let is_tracked = pursuer.awake_count <= trackers_allowed(map);
        let reach = if is_tracked { NEARBY_STEPS } else { u32::MAX };
        if cell.manhattan(player) <= reach && self.is_within(map, cell, player, reach) {
            self.search_from(map, player).way_back(cell)
        } else if is_tracked {
            self.trackers[pursuer.number].way(map, cell, player)
        } else {
            None
        }
    }

    /// The shared search, which starts over if the player has moved.
    fn search_from(&mut self, map: &Map, player: Cell) -> &mut Search {
        let new_search = || Search::new(map, Walker::Enemy);
        let search = self.shared.get_or_insert_with(new_search);
        search.resume_from(player);
        search
    }
}

fn trackers_allowed(map: &Map) -> usize {
    let cells = map.width() as usize * map.height() as usize;
    (MOST_TRACKED_CELLS / cells).clamp(1, MOST_TRACKERS)
}
