//! How walls, pits and ice join up with their neighbours.

use super::rhythm::scatter;
use crate::map::{Cell, Direction};

/// A strip that joins up holds sets of these frames, in this order. Each quarter of a cell is cut
/// from the frame that suits its three neighbours.
#[derive(Clone, Copy)]
enum Join {
    Alone,
    InRow,
    InColumn,
    Crossing,
    Enclosed,
}

const FRAMES_IN_SET: usize = Join::Enclosed as usize + 1;

/// The frames for the left and the right quarter of a cell's upper or lower `half`, from a strip of
/// `frame_count`. `is_alike` says which cells it joins.
#[inline]
pub(super) fn quarter_frames(
    cell: Cell,
    half: Direction,
    frame_count: usize,
    is_alike: impl Fn(Cell) -> bool,
) -> [usize; 2] {
    let variety = scatter(cell);
    if !frame_count.is_multiple_of(FRAMES_IN_SET) {
        // A pack's tiles need not join up. Then any of its frames will do.
        return [variety % frame_count; 2];
    }
    // Half the cells take the first set, so that ornaments stay rare.
    let set = if variety.is_multiple_of(2) {
        0
    } else {
        variety / 2 % (frame_count / FRAMES_IN_SET)
    };
    let first_frame = set * FRAMES_IN_SET;
    [
        first_frame + join(cell, Direction::Left, half, &is_alike) as usize,
        first_frame + join(cell, Direction::Right, half, &is_alike) as usize,
    ]
}

/// How the quarter of a cell that lies towards `side` and `half` joins its neighbours.
#[inline]
fn join(cell: Cell, side: Direction, half: Direction, is_alike: impl Fn(Cell) -> bool) -> Join {
    let joins_row = is_alike(cell.step(side));
    let joins_column = is_alike(cell.step(half));
    match (joins_row, joins_column) {
        (false, false) => Join::Alone,
        (true, false) => Join::InRow,
        (false, true) => Join::InColumn,
        (true, true) if is_alike(cell.step(side).step(half)) => Join::Enclosed,
        (true, true) => Join::Crossing,
    }
}
