//! How large text and panels are drawn. They are laid out in *dots*, which are the font's own
//! pixels, and each dot covers a whole number of the screen's pixels.

use super::geometry::{Point, Rect, Size};

/// Every screen can be laid out in this many dots.
const FEWEST_DOTS: Size = Size::new(320, 180);
/// Dots grow as long as the screen's longer and shorter sides hold this many.
const AMPLE_LONG_SIDE: i32 = 600;
const AMPLE_SHORT_SIDE: i32 = 320;
const LARGEST_FACTOR: i32 = 16;
/// Under touch the bars hold no keys, so an upright phone can have larger text. One on its side
/// needs more height, for buttons.
const FEWEST_TOUCH_DOTS: Size = Size::new(250, 230);
/// The side in pixels of a target that fits a thumb, on an ordinary display.
pub const ORDINARY_THUMB: i32 = 44;

/// The side of a dot, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Zoom(i32);

impl Zoom {
    /// A dot is a pixel.
    pub const NONE: Self = Self(1);
    /// The least at which text is easy to read on an ordinary display.
    pub const ORDINARY: Self = Self(2);

    /// The zoom at which a dot's side is this many pixels.
    pub(crate) const fn of(factor: i32) -> Self {
        Self(factor)
    }

    pub const fn factor(self) -> i32 {
        self.0
    }

    /// This zoom, and then each smaller one.
    pub fn and_smaller(self) -> impl Iterator<Item = Self> {
        (1..=self.0).rev().map(Self)
    }

    /// The pixels that a rectangle of dots covers.
    pub const fn pixels(self, dots: Rect) -> Rect {
        Rect::new(
            dots.x * self.0,
            dots.y * self.0,
            dots.width * self.0,
            dots.height * self.0,
        )
    }

    /// The fewest dots that are as long as this many pixels.
    pub const fn dots_covering(self, pixels: i32) -> i32 {
        (pixels + self.0 - 1) / self.0
    }

    /// The dot in which a pixel lies.
    pub const fn dot_at(self, pixel: Point) -> Point {
        Point::new(pixel.x.div_euclid(self.0), pixel.y.div_euclid(self.0))
    }

    /// The dots that lie wholly within a rectangle of pixels.
    pub fn dots_within(self, pixels: Rect) -> Rect {
        let first = self.dot_at(pixels.corner().offset(self.0 - 1, self.0 - 1));
        let end = self.dot_at(Point::new(pixels.right(), pixels.bottom()));
        Rect::new(
            first.x,
            first.y,
            (end.x - first.x).max(0),
            (end.y - first.y).max(0),
        )
    }

    /// The dots that a rectangle of pixels touches.
    pub fn dots_over(self, pixels: Rect) -> Rect {
        self.dots_within(pixels.inset(1 - self.0))
    }
}

/// What a screen is laid out for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The size in pixels.
    pub size: Size,
    /// How many times denser the display's pixels are than an ordinary one's.
    pub display_scale: i32,
    /// While touch is in use, the side in pixels of a target that fits a thumb.
    pub thumb: Option<i32>,
}

impl Viewport {
    /// The zoom that grows with the window, is easy to read, and leaves enough dots for a screen.
    pub fn zoom(self) -> Zoom {
        let Size { width, height } = self.size;
        let grown = i32::min(
            width.max(height) / (AMPLE_LONG_SIDE * self.display_scale),
            width.min(height) / (AMPLE_SHORT_SIDE * self.display_scale),
        );
        let mut wanted = grown.max(Zoom::ORDINARY.0) * self.display_scale;
        let mut fewest = FEWEST_DOTS;
        if let Some(thumb) = self.thumb {
            wanted = wanted.max(Zoom::ORDINARY.0 * thumb / ORDINARY_THUMB);
            fewest = FEWEST_TOUCH_DOTS;
        }
        let largest = i32::min(width / fewest.width, height / fewest.height);
        Zoom(wanted.min(largest).clamp(1, LARGEST_FACTOR))
    }

    /// While touch is in use, the side in dots of a target that fits a thumb.
    pub fn thumb_dots(self) -> Option<i32> {
        self.thumb.map(|thumb| self.zoom().dots_covering(thumb))
    }

    /// The size in dots. The last column and row may hang over the screen's edge.
    pub fn dots(self) -> Size {
        self.zoom().dots_over(self.size.into()).size()
    }
}
