//! Where the pointer is, and whether the user means anything by that.

use crate::draw::Point;

/// The two clicks of a double click lie within this many pixels of each other.
const DOUBLE_CLICK_REACH: i32 = 8;

#[derive(Default)]
pub struct Pointer {
    position: Option<Point>,
    /// A pointer counts only once it is seen to move. One that just happens to lie where the window
    /// opens, or that has been put down for the keys or a new page, points at nothing.
    is_in_use: bool,
    last_click: Option<Point>,
    /// Whether it was put down by its own click. A hand shakes a little as it clicks.
    is_settling: bool,
}

impl Pointer {
    /// The pixel that the user is pointing at, if any.
    pub fn aim(&self) -> Option<Point> {
        if self.is_in_use { self.position } else { None }
    }

    /// Where it was last seen, in use or not.
    pub fn position(&self) -> Option<Point> {
        self.position
    }

    pub fn move_to(&mut self, point: Point) {
        let has_moved = self.position.is_some_and(|before| before != point);
        let is_shake = self.is_settling && self.is_near_last_click(point);
        if has_moved && !is_shake {
            self.is_in_use = true;
        }
        self.position = Some(point);
    }

    /// Makes it point at nothing until it next moves.
    pub fn put_down(&mut self) {
        self.is_in_use = false;
        self.is_settling = false;
    }

    /// Makes it point at nothing until it leaves the place of the last click.
    pub fn put_down_after_click(&mut self) {
        self.is_in_use = false;
        self.is_settling = true;
    }

    pub fn click(&mut self, point: Point) {
        self.position = Some(point);
        self.last_click = Some(point);
        self.is_in_use = true;
    }

    /// Whether `point` is as good as the place of the last click.
    pub fn is_near_last_click(&self, point: Point) -> bool {
        self.last_click.is_some_and(|last| {
            (last.x - point.x).abs() <= DOUBLE_CLICK_REACH
                && (last.y - point.y).abs() <= DOUBLE_CLICK_REACH
        })
    }
}
