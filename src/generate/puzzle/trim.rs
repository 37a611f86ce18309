//! Takes out of a puzzle all that makes no difference to it.

use super::{appraisal::Appraisal, looks::raggedness, search::BitSearch};
use crate::{
    generate::draft::Draft,
    map::{Cell, Direction, Search, Tile, Walker},
};

/// A cell with this many walls beside it leads nowhere.
const WALLS_ROUND_A_NOOK: usize = 3;

/// Makes each cell of `draft` as plain as it can be while the par stays and the obvious route
/// still fails, and then crops it.
pub(super) fn trimmed(mut draft: Draft, par: u32, search: &mut BitSearch) -> Draft {
    loop {
        let before = draft.clone();
        wall_off_sealed_rooms(&mut draft);
        for cell in draft.inside() {
            simplify(&mut draft, cell, par, search);
        }
        if draft == before {
            return cropped(&draft);
        }
    }
}

/// Turns `cell` into floor or a wall, if the puzzle is the same for it.
fn simplify(draft: &mut Draft, cell: Cell, par: u32, search: &mut BitSearch) {
    for tile in [Tile::Floor, Tile::Wall] {
        let mut plainer = draft.clone();
        plainer.set(cell, tile);
        if !is_plainer(draft, &plainer, cell) {
            continue;
        }
        let appraisal = Appraisal::of(&plainer, search);
        if appraisal.is_some_and(|found| found.par == par && found.defeats_the_obvious()) {
            *draft = plainer;
            return;
        }
    }
}

/// Whether the change of `cell` from `old` to `new` is worth trying. Open floor and the middle of
/// a sheet of ice stay, as a map that was cut down to its par route would give that route away.
fn is_plainer(old: &Draft, new: &Draft, cell: Cell) -> bool {
    let is_nook = old.walls_beside(cell) >= WALLS_ROUND_A_NOOK;
    match (old.get(cell), new.get(cell)) {
        (Tile::Wall | Tile::Player | Tile::Exit, _) | (Tile::Floor, Tile::Floor) => false,
        (Tile::Floor | Tile::Ice | Tile::Coin, Tile::Wall) => is_nook,
        (Tile::Ice, _) => raggedness(new, Tile::Ice) < raggedness(old, Tile::Ice),
        _ => true,
    }
}

/// Fills in every cell that walls or the exit cut off from the player.
fn wall_off_sealed_rooms(draft: &mut Draft) {
    let start = draft.inside().find(|&cell| draft.get(cell) == Tile::Player);
    let start = start.expect("a puzzle has a player");
    let mut search = Search::new(draft, Walker::Collecting);
    let reachable = draft.reachable_from(start, &mut search);
    for cell in draft.inside() {
        if draft.get(cell) != Tile::Exit && !reachable.contains(&cell) {
            draft.set(cell, Tile::Wall);
        }
    }
}

/// `draft` with only one row or column of wall on each side.
fn cropped(draft: &Draft) -> Draft {
    let open = draft.open_cells();
    let mut first = Cell::new(draft.width, draft.height);
    let mut last = Cell::new(0, 0);
    for cell in &open {
        first = Cell::new(first.x.min(cell.x), first.y.min(cell.y));
        last = Cell::new(last.x.max(cell.x), last.y.max(cell.y));
    }
    let place_of = |cell: Cell| Cell::new(cell.x - first.x + 1, cell.y - first.y + 1);
    let far_corner = place_of(last).step(Direction::Right).step(Direction::Down);
    let mut small = Draft::solid(far_corner.x + 1, far_corner.y + 1);
    for cell in open {
        small.set(place_of(cell), draft.get(cell));
    }
    small
}
