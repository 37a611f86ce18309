//! Mazes with loops, so that there is more than one way round.

use super::draft::{Chance, Draft};
use crate::map::{Cell, Direction, Tile};

/// How many dead ends are knocked through, in percent.
const LOOPS: usize = 65;
/// One small hall for this many cells.
const CELLS_PER_HALL: u32 = 160;

pub(super) fn dig(width: u32, height: u32, chance: &mut Chance) -> Draft {
    // Junctions lie on odd rows and columns, which needs an odd size.
    let mut draft = Draft::solid((width - 1) | 1, (height - 1) | 1);
    let mut path = vec![Cell::new(1, 1)];
    draft.set(path[0], Tile::Floor);
    while let Some(&here) = path.last() {
        match knock_through(&mut draft, here, true, chance) {
            Some(next) => path.push(next),
            None => drop(path.pop()),
        }
    }
    for cell in draft.inside().filter(|cell| cell.x & cell.y & 1 == 1) {
        if draft.walls_beside(cell) == 3 && chance.percent(LOOPS) {
            knock_through(&mut draft, cell, false, chance);
        }
    }
    for _ in 0..width * height / CELLS_PER_HALL {
        let mut odd = |size: u32| 1 + 2 * chance.below(size as usize / 2) as u32;
        let corner = Cell::new(odd(draft.width), odd(draft.height));
        for cell in (0..9).map(|index| Cell::new(corner.x + index % 3, corner.y + index / 3)) {
            if draft.is_inside(cell) {
                draft.set(cell, Tile::Floor);
            }
        }
    }
    stretch(&draft, width, height)
}

/// Opens a wall toward a neighbouring junction that is still `solid`, or not, and returns that.
fn knock_through(draft: &mut Draft, from: Cell, solid: bool, chance: &mut Chance) -> Option<Cell> {
    let (mut ways, mut count) = (Direction::ALL, 0);
    for way in Direction::ALL {
        let (wall, beyond) = (from.step(way), from.step(way).step(way));
        if draft.is_inside(beyond) && draft.is_wall(wall) && draft.is_wall(beyond) == solid {
            ways[count] = way;
            count += 1;
        }
    }
    let way = chance.pick(&ways[..count])?;
    draft.set(from.step(way), Tile::Floor);
    draft.set(from.step(way).step(way), Tile::Floor);
    Some(from.step(way).step(way))
}

/// Makes up an even size by doubling a row or column in the middle, which joins nothing new.
fn stretch(small: &Draft, width: u32, height: u32) -> Draft {
    let source = |at: u32, size: u32| {
        at - u32::from(size.is_multiple_of(2) && at > (size / 4 * 2).min(size - 3))
    };
    let mut draft = Draft::solid(width, height);
    for cell in draft.inside() {
        draft.set(
            cell,
            small.get(Cell::new(source(cell.x, width), source(cell.y, height))),
        );
    }
    draft
}
