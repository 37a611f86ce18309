//! How walls, pits, ice and shores join up with their neighbours.

use super::rhythm::scatter;
use crate::{
    draw::{
        raster::{Canvas, Rect},
        texture::Texture,
    },
    map::{Cell, Direction},
};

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

/// Draws a cell quarter by quarter, with edges only where the neighbour is not alike.
pub(super) fn draw_joined(
    canvas: &mut Canvas,
    texture: Texture,
    cell: Cell,
    square: Rect,
    is_alike: impl Fn(Cell) -> bool,
) {
    let frame_count = canvas.art().frames(texture) as usize;
    let middle = square.centre();
    for (half, rect) in [
        (Direction::Up, square.above(middle.y)),
        (Direction::Down, square.below(middle.y)),
    ] {
        let [left, right] = quarter_frames(cell, half, frame_count, &is_alike);
        // One wide slice is quicker to draw than two narrow ones.
        let split = if left == right {
            rect.right()
        } else {
            middle.x
        };
        for (frame, from, to) in [(left, rect.x, split), (right, split, rect.right())] {
            let slice = Rect::new(from, rect.y, to - from, rect.height);
            canvas.clipped(slice, |canvas| {
                canvas.sprite(texture.frame(frame as u32), square);
            });
        }
    }
}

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
