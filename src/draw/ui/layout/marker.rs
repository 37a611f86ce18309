//! The marker at the edge of the screen that points to a goal which is out of sight.

use crate::draw::raster::{Point, Rect, Size};

const SIDE: i32 = 24;
const ICON_MARGIN: i32 = 4;
/// The marker's centre keeps this far from the edge, which leaves room for its arrow.
const EDGE_MARGIN: i32 = 30;
/// How far the arrow lies from the box, on each axis along which it points.
const STRAIGHT_REACH: i32 = 20;
const DIAGONAL_REACH: i32 = 16;
/// A line that goes this many times further one way than the other counts as straight. That
/// gives each of the eight arrows about the same angle.
const STRAIGHT_SLOPE: f64 = 2.4;

#[derive(Debug)]
pub struct MarkerLayout {
    pub rect: Rect,
    pub icon: Rect,
    pub arrow: Rect,
    /// The way that the arrow points, as -1, 0 or 1 on each axis.
    pub heading: Point,
}

impl MarkerLayout {
    /// Puts a marker where the line from `player` to `goal` leaves `area`. There is none if the
    /// goal is in sight, or the area is too small.
    pub fn new(area: Rect, player: Point, goal: Point) -> Option<Self> {
        let track = area.inset(EDGE_MARGIN);
        if area.contains(goal) || track.is_empty() {
            return None;
        }
        let from = Point::new(
            player.x.clamp(track.x, track.right()),
            player.y.clamp(track.y, track.bottom()),
        );
        let dx = f64::from(goal.x - from.x);
        let dy = f64::from(goal.y - from.y);
        let share = f64::min(
            share_to_edge(dx, from.x - track.x, track.right() - from.x),
            share_to_edge(dy, from.y - track.y, track.bottom() - from.y),
        );
        let centre = from.offset((dx * share) as i32, (dy * share) as i32);
        let rect = Rect::centred(centre, Size::new(SIDE, SIDE));

        let heading = Point::new(lean(dx, dy), lean(dy, dx));
        let is_diagonal = heading.x != 0 && heading.y != 0;
        let reach = if is_diagonal {
            DIAGONAL_REACH
        } else {
            STRAIGHT_REACH
        };
        Some(Self {
            rect,
            icon: rect.inset(ICON_MARGIN),
            arrow: rect
                .inset(ICON_MARGIN)
                .offset(heading.x * reach, heading.y * reach),
            heading,
        })
    }
}

/// What share of a journey of `distance` along one axis fits in the room behind or ahead.
fn share_to_edge(distance: f64, room_behind: i32, room_ahead: i32) -> f64 {
    if distance == 0.0 {
        return f64::INFINITY;
    }
    let room = if distance < 0.0 {
        room_behind
    } else {
        room_ahead
    };
    f64::from(room) / distance.abs()
}

/// The sign of `along`, or 0 if it is slight beside `across`.
fn lean(along: f64, across: f64) -> i32 {
    if along.abs() * STRAIGHT_SLOPE < across.abs() {
        0
    } else {
        along.signum() as i32
    }
}
