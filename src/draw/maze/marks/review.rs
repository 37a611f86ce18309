//! The trail of a win over par: gold while gold was possible, a cross where it was lost, and white
//! from there on.
//!
//! It keeps to the right, as traffic does, and a move that is made again takes a lane further out.
//! Its dark rim sets it off from a light floor, and makes a later line bridge an earlier one.
//! Arrowheads show which way it runs.

use super::trail::bend;
use crate::draw::{
    maze::camera::Camera,
    palette::{GOLD, INK, RED, TEXT},
    raster::{Canvas, Colour, Point, Rect, Size},
    view::{ReviewedTrail, TrailMove, TrailPart},
};

const WHITE: Colour = Colour::rgb(0xff_ffff);
/// Lanes are measured from the middle of a cell, in thirty-seconds of its side.
const FIRST_LANE: i32 = 3;
const BETWEEN_LANES: i32 = 5;
/// Any further repeats of a move share the outermost lane.
const OUTERMOST_LANE: u32 = 2;
/// An arrowhead has this many rows, each a line's width longer on both sides than the last.
const ARROWHEAD_ROWS: i32 = 3;
/// With smaller cells than this there is no room for arrowheads.
const SMALLEST_WITH_ARROWHEADS: i32 = 32;
/// With smaller cells than this, a rim would hide the line in the next lane.
const SMALLEST_WITH_RIMS: i32 = 16;
/// The cross's arms reach this many dots from its middle.
const CROSS_ARM: i32 = 2;
const SMALLEST_CROSS_DOT: i32 = 2;

/// Draws the line, from its oldest move on.
pub fn draw_reviewed_trail(canvas: &mut Canvas, trail: &ReviewedTrail, camera: &Camera) {
    let mut arrival = None;
    for &departure in trail.moves.iter() {
        draw_passage(canvas, arrival.unwrap_or(departure), departure, camera);
        arrival = Some(departure);
    }
}

/// Draws the line through the cell that `departure` leaves. At the start, `arrival` is that move too.
fn draw_passage(canvas: &mut Canvas, arrival: TrailMove, departure: TrailMove, camera: &Camera) {
    let square = camera.square(departure.cell);
    if !square.overlaps(canvas.clip()) {
        return;
    }
    let centre = square.centre();
    let [leaves_lane, joins_lane] = bend(centre, lane(arrival, camera), lane(departure, camera));
    let reach = if arrival == departure { 0 } else { camera.cell };
    let entry = ahead(leaves_lane, arrival, -reach);
    let exit = ahead(joins_lane, departure, camera.cell);

    let width = (camera.cell / 16).max(1);
    let mut strokes = Vec::from([
        (line(entry, leaves_lane, width), colour(arrival)),
        (line(leaves_lane, joins_lane, width), colour(departure)),
        (line(joins_lane, exit, width), colour(departure)),
    ]);
    if camera.cell >= SMALLEST_WITH_ARROWHEADS && departure.repeats == 0 {
        for row in arrowhead(departure, camera) {
            strokes.push((row, colour(departure)));
        }
    }
    canvas.clipped(square, |canvas| {
        if camera.cell >= SMALLEST_WITH_RIMS {
            for &(rect, _) in &strokes {
                canvas.fill(rect.inset(-width), INK);
            }
        }
        for &(rect, colour) in &strokes {
            canvas.fill(rect, colour);
        }
    });
}

fn colour(step: TrailMove) -> Colour {
    match step.part {
        TrailPart::BeforeMark => GOLD,
        TrailPart::Marked => RED,
        TrailPart::AfterMark => WHITE,
    }
}

/// How far from the cells' centres the line runs during a move.
fn lane(step: TrailMove, camera: &Camera) -> Point {
    let lanes_out = step.repeats.min(OUTERMOST_LANE) as i32;
    let shift = camera.cell * (FIRST_LANE + lanes_out * BETWEEN_LANES) / 32;
    let (dx, dy) = step.way.offset();
    Point::new(-dy * shift, dx * shift)
}

/// The point that lies `distance` from `point`, the way that `step` goes.
fn ahead(point: Point, step: TrailMove, distance: i32) -> Point {
    let (dx, dy) = step.way.offset();
    point.offset(dx * distance, dy * distance)
}

/// A level or upright line of this width.
fn line(from: Point, to: Point, width: i32) -> Rect {
    let nib = Size::new(width, width);
    Rect::centred(from, nib).union(Rect::centred(to, nib))
}

/// The rows of an arrowhead whose tip is where `step` leaves its cell.
fn arrowhead(step: TrailMove, camera: &Camera) -> impl Iterator<Item = Rect> {
    // Rounding up keeps the head wider than its line at every size.
    let dot = (camera.cell / 16 + 1) / 2;
    let lane = lane(step, camera);
    let middle = camera.square(step.cell).centre().offset(lane.x, lane.y);
    let tip = ahead(middle, step, camera.cell / 2 - dot);
    let (dx, dy) = step.way.offset();
    (1..=ARROWHEAD_ROWS).map(move |row| {
        let centre = ahead(tip, step, -row * dot);
        let left = centre.offset(dy * row * dot, dx * row * dot);
        let right = centre.offset(-dy * row * dot, -dx * row * dot);
        line(left, right, dot)
    })
}

/// Draws the cross, where the first marked move leaves its cell, or in the cell of a marked wait.
/// It goes over the figures.
pub fn draw_trail_cross(canvas: &mut Canvas, trail: &ReviewedTrail, camera: &Camera) {
    let mut centre = camera.square(trail.marked_cell).centre();
    let is_marked = |step: &&TrailMove| step.part == TrailPart::Marked;
    if let Some(&step) = trail.moves.iter().find(is_marked) {
        let lane = lane(step, camera);
        centre = ahead(centre.offset(lane.x, lane.y), step, camera.cell / 2);
    }
    let dot = (camera.cell / 16).max(SMALLEST_CROSS_DOT);
    let side = (2 * CROSS_ARM + 5) * dot;
    let badge = Rect::centred(centre, Size::new(side, side));
    canvas.card(badge, dot, INK, RED);
    for along in -CROSS_ARM..=CROSS_ARM {
        for across in [along, -along] {
            let place = centre.offset(along * dot, across * dot);
            canvas.fill(Rect::centred(place, Size::new(dot, dot)), TEXT);
        }
    }
}
