//! Caves, made by a cellular automaton.
//!
//! Rock is scattered at random, and then each cell follows the majority of those around it, which
//! smooths the rubble into *chambers*: patches of floor that are each in one piece. Tunnels then
//! join all the chambers.

use super::{draft::Draft, rng::Rng};
use crate::map::{Cell, CellSet, Search, Tile, Walker};

/// How much of the rubble is rock, in percent.
const ROCK_PERCENT: usize = 49;
const SMOOTHINGS: usize = 2;

/// Half of the votes that a square of nine walls would cast.
const HALF_THE_VOTES: u32 = 9;

/// Digs caves whose floor is all in one piece.
pub(super) fn dig(width: u32, height: u32, rng: &mut Rng) -> Draft {
    let mut draft = rubble(width, height, rng);
    for _ in 0..SMOOTHINGS {
        draft = smooth(&draft);
    }
    join_chambers(&mut draft, rng);
    draft
}

/// Makes each cell rock or floor at random.
fn rubble(width: u32, height: u32, rng: &mut Rng) -> Draft {
    let mut draft = Draft::solid(width, height);
    for cell in draft.inside() {
        let is_rock = rng.percent(ROCK_PERCENT);
        draft.set(cell, rock_or_floor(is_rock));
    }
    draft
}

fn rock_or_floor(is_rock: bool) -> Tile {
    if is_rock { Tile::Wall } else { Tile::Floor }
}

/// Makes each cell follow the vote of the 3×3 square around it.
fn smooth(rough: &Draft) -> Draft {
    let mut draft = rough.clone();
    for y in 1..rough.height - 1 {
        // The square slides to the right, so only one of its columns is new at each step.
        let mut left = column_votes(rough, 0, y);
        let mut middle = column_votes(rough, 1, y);
        for x in 1..rough.width - 1 {
            let right = column_votes(rough, x + 1, y);
            let is_rock = left + middle + right > HALF_THE_VOTES;
            draft.set(Cell::new(x, y), rock_or_floor(is_rock));
            left = middle;
            middle = right;
        }
    }
    draft
}

/// The votes for rock of one cell and of those just above and below it.
#[inline]
fn column_votes(draft: &Draft, x: u32, y: u32) -> u32 {
    votes(draft, Cell::new(x, y - 1))
        + votes(draft, Cell::new(x, y))
        + votes(draft, Cell::new(x, y + 1))
}

/// A cell's votes for rock: two for a wall, and none for floor. The border has only one, or small
/// caves would fill in.
#[inline]
fn votes(draft: &Draft, cell: Cell) -> u32 {
    // Rubble is random, so a branch on it would be mispredicted half the time. A shift has none.
    u32::from(draft.is_wall(cell)) << u32::from(draft.is_inside(cell))
}

/// Tunnels from each chamber toward the middle, as far as the next floor. That is nearer the
/// middle than any part of this chamber, so in the end all are joined to it.
fn join_chambers(draft: &mut Draft, rng: &mut Rng) {
    let middle = Cell::new(draft.width / 2, draft.height / 2);
    draft.set(middle, Tile::Floor);
    // Chambers are measured on a copy, so that new tunnels do not make them be measured again.
    let chambers = draft.clone();
    let mut search = Search::new(&chambers, Walker::Enemy);
    let mut joined = CellSet::new(draft.width, draft.height);
    for first in draft.inside() {
        if chambers.is_wall(first) || joined.contains(first) {
            continue;
        }
        let mut nearest_to_middle = first;
        for &cell in chambers.reachable_from(first, &mut search) {
            joined.insert(cell);
            if cell.manhattan(middle) < nearest_to_middle.manhattan(middle) {
                nearest_to_middle = cell;
            }
        }
        tunnel(draft, nearest_to_middle, middle, rng);
    }
}

/// Digs from `from` toward `goal`, and stops at the first floor that it meets.
fn tunnel(draft: &mut Draft, from: Cell, goal: Cell, rng: &mut Rng) {
    let mut here = from;
    while here != goal {
        // The axis with farther to go is the likelier, which keeps the tunnel roughly straight.
        let steps_across = here.x.abs_diff(goal.x) as usize;
        if rng.below(here.manhattan(goal) as usize) < steps_across {
            here.x = one_toward(here.x, goal.x);
        } else {
            here.y = one_toward(here.y, goal.y);
        }
        if !draft.is_wall(here) {
            break;
        }
        draft.set(here, Tile::Floor);
    }
}

fn one_toward(from: u32, to: u32) -> u32 {
    if from < to { from + 1 } else { from - 1 }
}
