//! Placing patrollers so that the map can still be won.
//!
//! A patroller walks up and down a straight *line* of cells. A lone one can always be passed, by
//! jumping on the spot as it goes by. So no two lines may cross or touch, and none holds the start.

use super::{draft::Draft, error::GenerateError, rng::Rng};
use crate::{
    game::PatrolLine,
    map::{Cell, CellSet, Direction, Tile},
};

/// The fewest cells in a patroller's line.
const SHORTEST_LINE: usize = 4;

/// Tries the `candidates` in random order, until `wanted` of them hold a patroller.
pub(super) fn place_patrollers(
    draft: &mut Draft,
    mut candidates: Vec<Cell>,
    wanted: u32,
    rng: &mut Rng,
) -> Result<(), GenerateError> {
    // These cells are on or beside the line of a patroller.
    let mut guarded = CellSet::new(draft.width, draft.height);
    // These are on a line that was turned down, which need not be measured again.
    let mut refused = CellSet::new(draft.width, draft.height);
    let mut placed = 0;
    while placed < wanted {
        let Some(cell) = rng.take(&mut candidates) else {
            return Err(GenerateError::NoRoomToPatrol { wanted, placed });
        };
        if draft.get(cell) != Tile::Floor || guarded.contains(cell) || refused.contains(cell) {
            continue;
        }
        let line: Vec<Cell> = PatrolLine::patrolled_from(draft, cell).cells().collect();
        if is_fair(&line, draft, &guarded) {
            guard(&line, &mut guarded);
            draft.set(cell, Tile::Patroller);
            placed += 1;
        } else {
            for cell in line {
                refused.insert(cell);
            }
        }
    }
    Ok(())
}

/// Whether a line is long enough, and clear of the start and of other patrollers.
fn is_fair(line: &[Cell], draft: &Draft, guarded: &CellSet) -> bool {
    let is_clear = |&cell: &Cell| !guarded.contains(cell) && draft.get(cell) != Tile::Player;
    line.len() >= SHORTEST_LINE && line.iter().all(is_clear)
}

/// Marks the neighbours of each cell of a line, which include the line itself.
fn guard(line: &[Cell], guarded: &mut CellSet) {
    for cell in line {
        for direction in Direction::ALL {
            guarded.insert(cell.step(direction));
        }
    }
}
