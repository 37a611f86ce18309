//! From how often each door is crossed to a walk, by Hierholzer's method.
//!
//! The walk goes on through unused crossings until it is stuck, which first happens at the exit.
//! It then backs up, and splices in a loop wherever it finds crossings that are still unused.

use super::{door_use::DoorUse, floor::FloorGraph};

/// The indices of the cells of a walk from the start that makes every crossing once. `uses` says
/// how the doors of each cell are crossed.
pub(super) fn trace(floor: &FloorGraph, uses: &[DoorUse]) -> Vec<usize> {
    let mut unused = crossings_by_cell(floor, uses);
    let mut path = vec![0];
    let mut walk = Vec::new();
    while let Some(&cell) = path.last() {
        if let Some(next) = unused[cell].pop() {
            let way_back = unused[next].iter().position(|&other| other == cell);
            unused[next].swap_remove(way_back.expect("a crossing has two ends"));
            path.push(next);
        } else {
            path.pop();
            walk.push(cell);
        }
    }
    // The cells were finished last first.
    walk.reverse();
    walk
}

/// For each cell, the cell at the other end of each crossing.
fn crossings_by_cell(floor: &FloorGraph, uses: &[DoorUse]) -> Vec<Vec<usize>> {
    let mut crossings = vec![Vec::new(); floor.cells.len()];
    let mut first_cell_at_door = vec![None; floor.door_count];
    for (cell, doors) in floor.doors.iter().enumerate() {
        for (slot, &door) in doors.iter().enumerate() {
            let Some(other) = first_cell_at_door[door as usize] else {
                first_cell_at_door[door as usize] = Some(cell);
                continue;
            };
            for _ in 0..uses[cell].crossings(slot) {
                crossings[cell].push(other);
                crossings[other].push(cell);
            }
        }
    }
    crossings
}
