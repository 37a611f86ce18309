//! The floor as cells and *doors*. A door is the step between two cells that lie side by side.

use rustc_hash::FxHashMap;

use crate::map::{Cell, Direction, Map, Search, Walker};

/// A larger floor is not worth trying.
const MAX_FLOOR_CELLS: usize = 20_000;

/// A door is known by its number.
pub(super) type DoorId = u32;
/// The route comes into the start through this door, from nowhere.
pub(super) const ENTRANCE: DoorId = 0;

pub(super) struct FloorGraph {
    /// The cells that a route can use, the start first.
    pub cells: Vec<Cell>,
    /// The doors of each of those cells.
    pub doors: Vec<Vec<DoorId>>,
    pub door_count: usize,
}

impl FloorGraph {
    /// The floor that can be reached from `start`, unless it is too large.
    pub fn new(map: &Map, start: Cell) -> Option<Self> {
        let cells = reachable_cells(map, start)?;
        let indices: FxHashMap<Cell, usize> = cells.iter().copied().zip(0..).collect();
        let mut doors = vec![Vec::new(); cells.len()];
        doors[0].push(ENTRANCE);
        let mut next_door = ENTRANCE + 1;
        for (here, cell) in cells.iter().enumerate() {
            // Looking only two ways finds each door once.
            for direction in [Direction::Right, Direction::Down] {
                if let Some(&there) = indices.get(&cell.step(direction)) {
                    doors[here].push(next_door);
                    doors[there].push(next_door);
                    next_door += 1;
                }
            }
        }
        Some(Self {
            cells,
            doors,
            door_count: next_door as usize,
        })
    }
}

fn reachable_cells(map: &Map, start: Cell) -> Option<Vec<Cell>> {
    let mut search = Search::new(map, Walker::Leaving);
    search.start(start);
    let mut cells = Vec::new();
    while let Some((cell, _)) = search.visit(map) {
        if cells.len() == MAX_FLOOR_CELLS {
            return None;
        }
        cells.push(cell);
    }
    Some(cells)
}

/// The doors that two regions have once they are joined: all but those that they share.
pub(super) fn outer_doors<'a>(
    first: &'a [DoorId],
    second: &'a [DoorId],
) -> impl Iterator<Item = DoorId> {
    let only_first = first.iter().filter(|door| !second.contains(door));
    let only_second = second.iter().filter(|door| !first.contains(door));
    only_first.chain(only_second).copied()
}
