//! The way from every cell to every other, for a map small enough to keep them all.

use std::sync::OnceLock;

use crate::map::{Cell, Direction, Map, Search, Walker};

/// The table takes a byte for each pair of cells, so this many can take up to 16 MiB.
const MOST_CELLS: usize = 4096;

/// For each cell in reading order, the first step toward one goal.
type Ways = Box<[Option<Direction>]>;

/// The solver puts the player in the same few cells millions of times. With this table each of
/// those cells is searched from only once.
#[derive(Debug)]
pub(in crate::game::enemy) struct WayTable {
    width: usize,
    /// The ways to each cell, which are worked out when the player is first there.
    by_goal: Box<[OnceLock<Ways>]>,
}

impl WayTable {
    /// An empty table, unless the map is too large for one.
    pub fn for_small_map(map: &Map) -> Option<Self> {
        let width = map.width() as usize;
        let cells = width * map.height() as usize;
        if cells > MOST_CELLS {
            return None;
        }
        let by_goal = vec![OnceLock::new(); cells].into();
        Some(Self { width, by_goal })
    }

    /// A cell's place in reading order.
    #[inline]
    pub fn index(&self, cell: Cell) -> usize {
        cell.y as usize * self.width + cell.x as usize
    }

    /// For each cell in reading order, the first step of a shortest way to `goal`.
    #[inline]
    pub fn ways_to(&self, map: &Map, goal: Cell) -> &[Option<Direction>] {
        self.by_goal[self.index(goal)].get_or_init(|| self.search_from(map, goal))
    }

    /// Whether the way from `cell` comes to `goal` in at most this many steps.
    pub fn is_within(&self, map: &Map, mut cell: Cell, goal: Cell, steps: u32) -> bool {
        let ways = self.ways_to(map, goal);
        for _ in 0..steps {
            if let Some(direction) = ways[self.index(cell)] {
                cell = cell.step(direction);
            }
        }
        cell == goal
    }

    fn search_from(&self, map: &Map, goal: Cell) -> Ways {
        let mut ways = vec![None; self.by_goal.len()];
        let mut search = Search::new(map, Walker::Enemy);
        search.start(goal);
        while let Some((cell, _)) = search.visit(map) {
            ways[self.index(cell)] = search.way_back(cell);
        }
        ways.into()
    }
}
