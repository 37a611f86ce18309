//! The line that shows where a replay has been.
//!
//! It keeps to the right, as traffic does, so the way back lies beside the way out.

use crate::{
    draw::{
        maze::camera::Camera,
        palette::TEXT,
        raster::{Canvas, Colour, Point, Rect, Size},
    },
    map::Cell,
};

/// The line fades to nothing over this many moves, which bounds its cost on a long replay.
const VISIBLE_MOVES: usize = 160;
const NEWEST_ALPHA: usize = 200;

/// Draws the newest part of the line through `trail`, whose oldest cell comes first.
pub fn draw_trail(canvas: &mut Canvas, trail: &[Cell], camera: &Camera) {
    let cells = &trail[trail.len().saturating_sub(VISIBLE_MOVES + 1)..];
    let [first, second, ..] = *cells else {
        return;
    };
    let first_lane = lane(first, second, camera);
    let centre = camera.square(first).centre();
    let mut pen = Pen {
        at: centre.offset(first_lane.x, first_lane.y),
        width: (camera.cell / 16).max(1),
    };
    for index in 1..cells.len() {
        let cell = cells[index];
        let lane_in = lane(cells[index - 1], cell, camera);
        let lane_out = match cells.get(index + 1) {
            Some(&next) => lane(cell, next, camera),
            None => lane_in,
        };
        let age = cells.len() - 1 - index;
        let alpha = NEWEST_ALPHA * (VISIBLE_MOVES - age) / VISIBLE_MOVES;
        for point in bend(camera.square(cell).centre(), lane_in, lane_out) {
            pen.draw_to(canvas, point, TEXT.with_alpha(alpha as u8));
        }
    }
}

/// How far from the cells' centres the line runs on the step between two neighbours.
fn lane(from: Cell, to: Cell, camera: &Camera) -> Point {
    let shift = camera.cell / 8;
    let dx = to.x as i32 - from.x as i32;
    let dy = to.y as i32 - from.y as i32;
    Point::new(-dy * shift, dx * shift)
}

/// Where the line leaves one lane and where it joins the next, in the cell with this `centre`.
pub(super) fn bend(centre: Point, lane_in: Point, lane_out: Point) -> [Point; 2] {
    let end_of_lane = centre.offset(lane_in.x, lane_in.y);
    let lanes_cross = (lane_in.x == 0) != (lane_out.x == 0);
    if lanes_cross {
        [end_of_lane.offset(lane_out.x, lane_out.y); 2]
    } else {
        [end_of_lane, centre.offset(lane_out.x, lane_out.y)]
    }
}

/// A square nib that draws level and upright lines.
struct Pen {
    at: Point,
    width: i32,
}

impl Pen {
    /// Moves to `to`, and leaves a line. It spares the square where it stood, because a second
    /// coat of a translucent colour would show.
    fn draw_to(&mut self, canvas: &mut Canvas, to: Point, colour: Colour) {
        let nib = Size::new(self.width, self.width);
        let start = Rect::centred(self.at, nib);
        let line = start.union(Rect::centred(to, nib));
        for part in line.around(start) {
            canvas.fill(part, colour);
        }
        self.at = to;
    }
}
