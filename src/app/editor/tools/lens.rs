//! Panning and zooming, and which cell lies under a pixel.

use crate::{
    draw::{Framing, Point, Rect, maze::Camera, ui::layout::BoardRoom},
    map::{Cell, Grid},
};

/// The sides in pixels that zooming gives a cell.
const CELL_SIDES: [i32; 14] = [1, 2, 4, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256];
/// A map that fits the window with larger cells than this cannot be zoomed out any further.
const FURTHEST_OUT: i32 = 12;

/// A place at which a tool is used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub point: Point,
    /// The cell in sight that is nearest to the point.
    pub cell: Cell,
    pub is_on_map: bool,
}

pub struct Lens {
    pub room: BoardRoom,
    pub framing: Framing,
}

impl Lens {
    pub fn new(room: BoardRoom) -> Self {
        Self {
            room,
            framing: Framing::Whole,
        }
    }

    pub fn camera(&self, grid: &Grid) -> Camera {
        self.room.camera(grid, self.framing)
    }

    pub fn spot_at(&self, grid: &Grid, point: Point) -> Spot {
        let camera = self.camera(grid);
        let nearest = nearest_in(camera.map, nearest_in(self.room.area, point));
        let (cell, _) = camera.cells_in(Rect::square(nearest, 1));
        Spot {
            point,
            cell,
            is_on_map: nearest == point,
        }
    }

    /// The middle of a cell.
    pub fn spot_of(&self, grid: &Grid, cell: Cell) -> Spot {
        Spot {
            point: self.camera(grid).square(cell).centre(),
            cell,
            is_on_map: true,
        }
    }

    /// Moves the map by this many pixels, as far as keeps it under the middle of the room.
    pub fn pan(&mut self, grid: &Grid, x: i32, y: i32) {
        let mut camera = self.camera(grid);
        camera.map = camera.map.offset(x, y);
        let middle = self.room.area.centre();
        let nearest = nearest_in(camera.map, middle);
        camera.map = camera
            .map
            .offset(middle.x - nearest.x, middle.y - nearest.y);
        self.framing = self.room.framing(&camera);
    }

    /// Moves the map back under the middle of the room, if a change of its size has left it aside.
    pub fn keep_in_sight(&mut self, grid: &Grid) {
        if self.framing != Framing::Whole {
            self.pan(grid, 0, 0);
        }
    }

    /// Pans as little as brings a cell and its neighbours into sight.
    pub fn reveal(&mut self, grid: &Grid, cell: Cell) {
        let camera = self.camera(grid);
        let wanted = camera
            .square(cell)
            .inset(-camera.cell)
            .intersect(camera.map);
        let area = self.room.area;
        let x = (area.x - wanted.x).max(0) + (area.right() - wanted.right()).min(0);
        let y = (area.y - wanted.y).max(0) + (area.bottom() - wanted.bottom()).min(0);
        if x != 0 || y != 0 {
            self.pan(grid, x, y);
        }
    }

    pub fn zoom_in(&mut self, grid: &Grid, about: Point) {
        let camera = self.camera(grid);
        let is_larger = |&side: &i32| side * camera.shrink > camera.cell;
        if let Some(side) = CELL_SIDES.into_iter().find(is_larger) {
            self.zoom_to(grid, side, about);
        }
    }

    pub fn zoom_out(&mut self, grid: &Grid, about: Point) {
        let now = self.camera(grid).cell;
        let whole = self.room.camera(grid, Framing::Whole).cell;
        let side = CELL_SIDES
            .into_iter()
            .rfind(|&side| side < now)
            .unwrap_or(0);
        let passes_whole = side <= whole && whole < now;
        if passes_whole || (side < whole && whole <= FURTHEST_OUT) {
            self.framing = Framing::Whole;
        } else if side >= whole.min(FURTHEST_OUT) {
            self.zoom_to(grid, side, about);
        }
    }

    /// Gives cells this side, and keeps the part of the map that is nearest to `about` in its place.
    fn zoom_to(&mut self, grid: &Grid, side: i32, about: Point) {
        let old = self.camera(grid);
        let pivot = nearest_in(old.map, about);
        let scaled = |length: i32| length * side * old.shrink / old.cell;
        let corner = pivot.offset(scaled(old.map.x - pivot.x), scaled(old.map.y - pivot.y));
        self.framing = self.room.framing(&Camera {
            map: Rect::square(corner, 0),
            cell: side,
            shrink: 1,
        });
        self.keep_in_sight(grid);
    }
}

/// The pixel of `rect` that is nearest to `point`.
fn nearest_in(rect: Rect, point: Point) -> Point {
    Point::new(
        point.x.min(rect.right() - 1).max(rect.x),
        point.y.min(rect.bottom() - 1).max(rect.y),
    )
}
