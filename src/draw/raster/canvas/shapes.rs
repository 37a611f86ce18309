//! Outlines and boxes, made of filled rectangles.

use super::canvas::Canvas;
use crate::draw::raster::{colour::Colour, geometry::Rect};

impl Canvas {
    /// Draws a line along the inside of each edge of `rect`.
    pub(crate) fn outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        for side in rect.around(rect.inset(thickness)) {
            self.fill(side, colour);
        }
    }

    /// Draws an outline that lacks its four corners.
    pub(crate) fn notched_outline(&mut self, rect: Rect, thickness: i32, colour: Colour) {
        let hole = rect.inset(thickness);
        let [top, bottom, left, right] = rect.around(hole);
        for edge in [top, bottom] {
            self.fill(
                Rect {
                    x: hole.x,
                    width: hole.width,
                    ..edge
                },
                colour,
            );
        }
        self.fill(left, colour);
        self.fill(right, colour);
    }

    /// Draws a box with a border and clipped corners.
    pub(crate) fn card(&mut self, rect: Rect, thickness: i32, border: Colour, inside: Colour) {
        self.notched_outline(rect, thickness, border);
        self.fill(rect.inset(thickness), inside);
    }
}
