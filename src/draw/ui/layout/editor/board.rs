//! Where the map lies in the editor, and the handles on its edges. Lengths here are in pixels.

use crate::{
    draw::{
        maze::{ART_CELL, Camera},
        raster::{Point, Rect, Size, Zoom},
        view::Framing,
    },
    map::{Direction, Grid},
};

/// A handle's size along its edge and across it, and its distance from the map, in dots.
const HANDLE_LENGTH: i32 = 22;
const HANDLE_THICKNESS: i32 = 7;
const HANDLE_GAP: i32 = 2;
/// A handle can be taken from this many dots away, but never from on the map.
const HANDLE_REACH: i32 = 10;
/// A whole map leaves room for the handles, or else the room's shorter side divided by this.
const MARGIN_DIVISOR: i32 = 12;
/// A whole map's cells are at most this many times as large as a tile in the palette.
const LARGEST_FIT: i32 = 3;

/// The part of the window in which the map is shown.
#[derive(Clone, Copy, Debug)]
pub struct BoardRoom {
    pub area: Rect,
    pub zoom: Zoom,
}

impl BoardRoom {
    pub fn camera(&self, grid: &Grid, framing: Framing) -> Camera {
        let Framing::Fixed {
            corner,
            cell,
            shrink,
        } = framing
        else {
            return self.whole_camera(grid);
        };
        let length = |cells: u32| cells.div_ceil(shrink as u32) as i32 * cell;
        let size = Size::new(length(grid.width()), length(grid.height()));
        let map = Rect::at(self.area.centre().offset(corner.x, corner.y), size);
        Camera { map, cell, shrink }
    }

    fn whole_camera(&self, grid: &Grid) -> Camera {
        let dot = self.zoom.factor();
        let for_handles = (HANDLE_GAP + HANDLE_THICKNESS + 1) * dot;
        let margin = for_handles.max(self.area.width.min(self.area.height) / MARGIN_DIVISOR);
        Camera::fitting(grid, self.area.inset(margin), LARGEST_FIT * ART_CELL * dot)
    }

    /// The framing that goes on showing what `camera` shows.
    pub fn framing(&self, camera: &Camera) -> Framing {
        let centre = self.area.centre();
        Framing::Fixed {
            corner: camera.map.corner().offset(-centre.x, -centre.y),
            cell: camera.cell,
            shrink: camera.shrink,
        }
    }

    /// The handle of an edge, which lies at the middle of as much of that edge as is in sight.
    pub fn handle(&self, camera: &Camera, edge: Direction) -> Rect {
        let dot = self.zoom.factor();
        let length = HANDLE_LENGTH * dot;
        let thickness = HANDLE_THICKNESS * dot;
        let frame = camera.map.inset(-HANDLE_GAP * dot);
        let middle = frame.intersect(self.area).centre();
        let x = middle.x - length / 2;
        let y = middle.y - length / 2;
        match edge {
            Direction::Up => Rect::new(x, frame.y - thickness, length, thickness),
            Direction::Down => Rect::new(x, frame.bottom(), length, thickness),
            Direction::Left => Rect::new(frame.x - thickness, y, thickness, length),
            Direction::Right => Rect::new(frame.right(), y, thickness, length),
        }
    }

    /// The edge whose handle is at `point` or near it.
    pub fn handle_at(&self, camera: &Camera, point: Point) -> Option<Direction> {
        if camera.map.contains(point) || !self.area.contains(point) {
            return None;
        }
        let reach = HANDLE_REACH * self.zoom.factor();
        let is_near = |&edge: &Direction| self.handle(camera, edge).inset(-reach).contains(point);
        let distance = |&edge: &Direction| {
            let middle = self.handle(camera, edge).centre();
            (middle.x - point.x).abs() + (middle.y - point.y).abs()
        };
        Direction::ALL
            .into_iter()
            .filter(is_near)
            .min_by_key(distance)
    }
}
