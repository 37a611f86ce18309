//! Where the map lies on screen, and how large.

use super::{Point, Rect, Size};
use crate::{
    game::{CELL, Position},
    map::{Cell, Grid},
};

/// Smaller cells are drawn as plain colours, as no picture could be made out.
const SMALLEST_TILE: i32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Camera {
    /// The whole map, which may reach far past the screen.
    pub map: Rect,
    /// The side of a cell.
    pub cell: i32,
    /// How many cells share a pixel each way, when even one pixel for each is too much.
    pub shrink: i32,
}

impl Camera {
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

    /// At full size, with `player` in the middle as far as the map's edges allow.
    pub fn following(grid: &Grid, area: Rect, player: Position) -> Self {
        let mut camera = Self::centred(grid, area, CELL, 1);
        let Rect { width, height, .. } = camera.map;
        if width > area.width {
            camera.map.x =
                area.x - (player.x + (CELL - area.width) / 2).clamp(0, width - area.width);
        }
        if height > area.height {
            camera.map.y =
                area.y - (player.y + (CELL - area.height) / 2).clamp(0, height - area.height);
        }
        camera
    }

    /// Shows the whole map, with cells of at most `largest`.
    pub fn fitting(grid: &Grid, area: Rect, largest: i32) -> Self {
        let (width, height) = (area.width.max(1) as u32, area.height.max(1) as u32);
        let shrink = grid
            .width()
            .div_ceil(width)
            .max(grid.height().div_ceil(height)) as i32;
        let cell = match (width / grid.width()).min(height / grid.height()).max(1) as i32 {
            room if room >= largest => largest,
            // Half steps of the art's 16 px keep its pixels regular.
            room if room >= 16 => room / 8 * 8,
            room => room,
        };
        Self::centred(grid, area, cell, shrink)
    }

    pub fn shows_tiles(&self) -> bool {
        self.cell >= SMALLEST_TILE
    }

    /// A length in the rules' pixels, on screen.
    pub fn scale(&self, length: i32) -> i32 {
        (i64::from(length) * i64::from(self.cell) / (i64::from(CELL) * i64::from(self.shrink)))
            as i32
    }

    pub fn place(&self, position: impl Into<Position>) -> Point {
        let Position { x, y } = position.into();
        self.map.corner().offset(self.scale(x), self.scale(y))
    }

    /// The cells that `rect` touches: the first, and one past the last.
    pub fn cells_in(&self, rect: Rect) -> (Cell, Cell) {
        let rect = rect.intersect(self.map);
        let cell = |x: i32, y: i32| {
            Cell::new(
                ((x - self.map.x) / self.cell * self.shrink) as u32,
                ((y - self.map.y) / self.cell * self.shrink) as u32,
            )
        };
        (
            cell(rect.x, rect.y),
            cell(rect.right() + self.cell - 1, rect.bottom() + self.cell - 1),
        )
    }
}
