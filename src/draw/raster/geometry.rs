//! Points, sizes and rectangles, in pixels from the top left of the screen.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::new(self.x + x, self.y + y)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: i32,
    pub height: i32,
}

impl Size {
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub fn area(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    pub const fn at(corner: Point, size: Size) -> Self {
        Self::new(corner.x, corner.y, size.width, size.height)
    }

    pub const fn square(corner: Point, side: i32) -> Self {
        Self::at(corner, Size::new(side, side))
    }

    pub const fn centred(centre: Point, size: Size) -> Self {
        Self::at(centre.offset(-size.width / 2, -size.height / 2), size)
    }

    /// The top left corner.
    pub const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    pub const fn right(self) -> i32 {
        self.x + self.width
    }

    pub const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub const fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// This rectangle with `margin` taken off each side. A negative margin makes it larger.
    pub const fn inset(self, margin: i32) -> Self {
        Self::new(
            self.x + margin,
            self.y + margin,
            self.width - 2 * margin,
            self.height - 2 * margin,
        )
    }

    /// This rectangle, moved right by `x` and down by `y`.
    pub const fn offset(self, x: i32, y: i32) -> Self {
        Self::at(self.corner().offset(x, y), self.size())
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Whether all of `other` lies within this rectangle.
    pub fn holds(self, other: Self) -> bool {
        self.intersect(other) == other
    }

    pub fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
    }

    /// The part that lies in both rectangles, which may be empty.
    pub fn intersect(self, other: Self) -> Self {
        let x = self.x.max(other.x);
        let y = self.y.max(other.y);
        Self::new(
            x,
            y,
            (self.right().min(other.right()) - x).max(0),
            (self.bottom().min(other.bottom()) - y).max(0),
        )
    }

    /// The part of this rectangle that lies above the line at `y`, which may be empty.
    pub fn above(self, y: i32) -> Self {
        self.intersect(Self {
            height: y - self.y,
            ..self
        })
    }

    /// The part of this rectangle that lies below the line at `y`, which may be empty.
    pub fn below(self, y: i32) -> Self {
        let top = y.max(self.y).min(self.bottom());
        Self::new(self.x, top, self.width, self.bottom() - top)
    }

    /// The smallest rectangle that holds both.
    pub fn union(self, other: Self) -> Self {
        let x = self.x.min(other.x);
        let y = self.y.min(other.y);
        Self::new(
            x,
            y,
            self.right().max(other.right()) - x,
            self.bottom().max(other.bottom()) - y,
        )
    }

    /// The four strips of this rectangle that lie round `hole`: above, below, left and right.
    pub fn around(self, hole: Self) -> [Self; 4] {
        [
            Self::new(self.x, self.y, self.width, hole.y - self.y),
            Self::new(
                self.x,
                hole.bottom(),
                self.width,
                self.bottom() - hole.bottom(),
            ),
            Self::new(self.x, hole.y, hole.x - self.x, hole.height),
            Self::new(
                hole.right(),
                hole.y,
                self.right() - hole.right(),
                hole.height,
            ),
        ]
    }
}

impl From<Size> for Rect {
    fn from(size: Size) -> Self {
        Self::at(Point::default(), size)
    }
}
