//! Where the map lies on screen, and how large.

use crate::{
    draw::raster::{Point, Rect, Size},
    game::{CELL, Position},
    map::{Cell, Grid},
};

/// Smaller cells are drawn as plain colours, as no picture could be made out.
const SMALLEST_TILE: i32 = 6;
/// The side of a cell in the art's own pixels.
pub(crate) const ART_CELL: i32 = 16;
/// Cells that grow by half the art's size keep its pixels regular.
const CELL_STEP: i32 = ART_CELL / 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Camera {
    /// The whole map, which may reach far past the screen.
    pub map: Rect,
    /// The side of a cell.
    pub cell: i32,
    /// How many cells share a pixel each way, when even one pixel for each is too much.
    pub shrink: i32,
}

impl Camera {
    /// Puts the middle of the map in the middle of `area`.
    fn centred(grid: &Grid, area: Rect, cell: i32, shrink: i32) -> Self {
        let length = |cells: u32| cells.div_ceil(shrink as u32) as i32 * cell;
        let size = Size::new(length(grid.width()), length(grid.height()));
        let corner = area.corner().offset(
            (area.width - size.width) / 2,
            (area.height - size.height) / 2,
        );
        Self {
            map: Rect::at(corner, size),
            cell,
            shrink,
        }
    }

    /// Shows cells of this side, with `player` in the middle as far as the map's edges allow.
    pub fn following(grid: &Grid, area: Rect, cell: i32, player: Position) -> Self {
        let mut camera = Self::centred(grid, area, cell, 1);
        let middle_x = camera.scale(player.x + CELL / 2);
        let middle_y = camera.scale(player.y + CELL / 2);
        let map = &mut camera.map;
        if map.width > area.width {
            map.x = area.x - scroll(middle_x, area.width, map.width);
        }
        if map.height > area.height {
            map.y = area.y - scroll(middle_y, area.height, map.height);
        }
        camera
    }

    /// The largest side up to `side` at which all of the art's pixels are the same size. A side
    /// that is too small for that stays as it is.
    pub fn whole_steps(side: i32) -> i32 {
        if side < ART_CELL {
            side
        } else {
            side / ART_CELL * ART_CELL
        }
    }

    /// Shows the whole map, with cells of at most `largest`.
    pub fn fitting(grid: &Grid, area: Rect, largest: i32) -> Self {
        let width = area.width.max(1) as u32;
        let height = area.height.max(1) as u32;
        let shrink = u32::max(grid.width().div_ceil(width), grid.height().div_ceil(height));
        let room = u32::min(width / grid.width(), height / grid.height()).max(1) as i32;
        let cell = if room >= largest {
            largest
        } else if room >= ART_CELL {
            room / CELL_STEP * CELL_STEP
        } else {
            room
        };
        Self::centred(grid, area, cell, shrink as i32)
    }

    /// Whether cells are large enough for pictures. If not, the map is drawn as a minimap.
    pub fn shows_tiles(&self) -> bool {
        self.cell >= SMALLEST_TILE
    }

    /// A length in the rules' pixels, on screen.
    pub fn scale(&self, length: i32) -> i32 {
        let rules_pixels = i64::from(CELL) * i64::from(self.shrink);
        (i64::from(length) * i64::from(self.cell) / rules_pixels) as i32
    }

    /// Where a position, or a cell's top left corner, lies on screen.
    pub fn place(&self, position: impl Into<Position>) -> Point {
        let Position { x, y } = position.into();
        self.map.corner().offset(self.scale(x), self.scale(y))
    }

    /// The square that a cell, or a thing of a cell's size at a position, covers on screen.
    pub fn square(&self, position: impl Into<Position>) -> Rect {
        Rect::square(self.place(position), self.cell)
    }

    /// The cell that is shown at `point`, if the map lies there.
    pub fn cell_at(&self, point: Point) -> Option<Cell> {
        if !self.map.contains(point) {
            return None;
        }
        let (cell, _) = self.cells_in(Rect::square(point, 1));
        Some(cell)
    }

    /// The cells that `rect` touches: the first, and one past the last.
    pub fn cells_in(&self, rect: Rect) -> (Cell, Cell) {
        let rect = rect.intersect(self.map);
        let cell_at = |x: i32, y: i32| {
            Cell::new(
                ((x - self.map.x) / self.cell * self.shrink) as u32,
                ((y - self.map.y) / self.cell * self.shrink) as u32,
            )
        };
        let first = cell_at(rect.x, rect.y);
        let end = cell_at(rect.right() + self.cell - 1, rect.bottom() + self.cell - 1);
        (first, end)
    }

    /// Each cell that lies wholly or partly in `rect`, row by row.
    pub(super) fn cells_touching(&self, rect: Rect) -> impl Iterator<Item = Cell> + use<> {
        let (first, mut end) = self.cells_in(rect);
        if !rect.overlaps(self.map) {
            end = first;
        }
        (first.y..end.y).flat_map(move |y| (first.x..end.x).map(move |x| Cell::new(x, y)))
    }
}

/// How much of the map, along one axis, lies before the start of an area centred on `middle`.
fn scroll(middle: i32, area_length: i32, map_length: i32) -> i32 {
    (middle - area_length / 2).clamp(0, map_length - area_length)
}
