//! Mazes, made by a random depth-first search.
//!
//! A *junction* is a cell whose row and column are both odd, so one wall lies between each
//! junction and the next. The search visits every junction once and knocks through the walls on
//! its way. Loops and small halls are then added, so that there is more than one way round.

use super::{draft::Draft, rng::Rng};
use crate::map::{Cell, Direction, Tile};

/// How many dead ends are knocked through, in percent.
const LOOP_PERCENT: usize = 65;
const WALLS_OF_A_DEAD_END: usize = 3;
/// There is one square hall for this many cells.
const CELLS_PER_HALL: u32 = 160;
const HALL_SIDE: u32 = 3;

/// Digs a maze whose floor is all in one piece.
pub(super) fn dig(width: u32, height: u32, rng: &mut Rng) -> Draft {
    // Only an odd size has junctions next to the border on every side.
    let mut draft = Draft::solid(round_down_to_odd(width), round_down_to_odd(height));
    dig_passages(&mut draft, rng);
    add_loops(&mut draft, rng);
    for _ in 0..width * height / CELLS_PER_HALL {
        add_hall(&mut draft, rng);
    }
    stretch(&draft, width, height)
}

fn round_down_to_odd(size: u32) -> u32 {
    (size - 1) | 1
}

/// Walks on to a junction that is still solid, and backs up where there is none.
fn dig_passages(draft: &mut Draft, rng: &mut Rng) {
    let first = Cell::new(1, 1);
    draft.set(first, Tile::Floor);
    let mut path = vec![first];
    while let Some(&here) = path.last() {
        if let Some(next) = knock_through(draft, here, Tile::Wall, rng) {
            path.push(next);
        } else {
            path.pop();
        }
    }
}

/// Opens some of the dead ends into a passage next to them.
fn add_loops(draft: &mut Draft, rng: &mut Rng) {
    for y in (1..draft.height).step_by(2) {
        for x in (1..draft.width).step_by(2) {
            let junction = Cell::new(x, y);
            if draft.walls_beside(junction) != WALLS_OF_A_DEAD_END {
                continue;
            }
            if rng.percent(LOOP_PERCENT) {
                knock_through(draft, junction, Tile::Floor, rng);
            }
        }
    }
}

/// Clears a square whose top left corner is a random junction.
fn add_hall(draft: &mut Draft, rng: &mut Rng) {
    let left = odd_below(draft.width, rng);
    let top = odd_below(draft.height, rng);
    for y in top..top + HALL_SIDE {
        for x in left..left + HALL_SIDE {
            let cell = Cell::new(x, y);
            if draft.is_inside(cell) {
                draft.set(cell, Tile::Floor);
            }
        }
    }
}

fn odd_below(limit: u32, rng: &mut Rng) -> u32 {
    1 + 2 * rng.below(limit as usize / 2) as u32
}

/// Opens the wall to any neighbouring junction whose tile is `wanted`, and returns that junction.
fn knock_through(draft: &mut Draft, from: Cell, wanted: Tile, rng: &mut Rng) -> Option<Cell> {
    // An array spares an allocation at each junction. Only its first `count` items matter.
    let mut choices = Direction::ALL;
    let mut count = 0;
    for direction in Direction::ALL {
        let wall = from.step(direction);
        let junction = wall.step(direction);
        if draft.is_inside(junction) && draft.is_wall(wall) && draft.get(junction) == wanted {
            choices[count] = direction;
            count += 1;
        }
    }
    let direction = rng.pick(&choices[..count])?;
    let wall = from.step(direction);
    let junction = wall.step(direction);
    draft.set(wall, Tile::Floor);
    draft.set(junction, Tile::Floor);
    Some(junction)
}

/// Makes up an even size by doubling a row or column in the middle, which joins nothing new.
fn stretch(small: &Draft, width: u32, height: u32) -> Draft {
    let mut draft = Draft::solid(width, height);
    for y in 1..height - 1 {
        for x in 1..width - 1 {
            let source = Cell::new(before_stretching(x, width), before_stretching(y, height));
            draft.set(Cell::new(x, y), small.get(source));
        }
    }
    draft
}

/// Where a row or column was before the maze was stretched to `size`.
fn before_stretching(index: u32, size: u32) -> u32 {
    let even_middle = size / 4 * 2;
    // At a size of 4 that middle is the border, so the one passage is doubled instead.
    let doubled = even_middle.min(size - 3);
    if size.is_multiple_of(2) && index > doubled {
        index - 1
    } else {
        index
    }
}
