//! How large the board is shown, and where. All lengths here are in pixels.

use crate::{
    draw::{
        maze::Camera,
        raster::{Rect, Viewport},
        view::View,
    },
    game::{CELL, Game},
    map::Grid,
};

/// A board that needs smaller cells than this, times the display's scale, scrolls instead.
const LEGIBLE_CELL: i32 = 32;
/// A phone is held close, so under touch a board scrolls only if a thumb would cover more cells.
const LEGIBLE_CELLS_TO_A_THUMB: i32 = 3;
/// A small board's cells grow only as far as would suit one with this many columns.
pub(super) const FEWEST_COLUMNS: i32 = 10;
/// A board that scrolls shows about this many cells along the window's shorter side.
const AMPLE_CELLS_IN_SIGHT: i32 = 12;
/// In a small window, cells shrink below their usual size to keep this many in sight.
const FEWEST_CELLS_IN_SIGHT: i32 = 6;
/// Cells do not grow so far that the map is longer than this, which keeps its sums within `i32`.
const LONGEST_MAP: i32 = 1 << 30;

#[derive(Debug)]
pub struct BoardLayout {
    /// The part of the screen in which the maze shows.
    pub window: Rect,
    pub camera: Camera,
}

impl BoardLayout {
    /// Shows the board in `area`, with no floor outside `clear`. A board that fits is shown whole
    /// and any other follows the player, unless the view asks for the opposite, or has a review.
    pub fn new(viewport: Viewport, area: Rect, clear: Rect, game: &Game, view: &View) -> Self {
        let grid = game.map().grid();
        let mut legible_cell = LEGIBLE_CELL * viewport.display_scale;
        let mut room = area;
        if let Some(thumb) = viewport.thumb {
            legible_cell = thumb / LEGIBLE_CELLS_TO_A_THUMB;
            room = with_walls_cut(grid, area);
        }
        let whole_cell = largest_cell(grid, room);
        let fits = whole_cell >= legible_cell;
        let follows = view.review.is_none() && fits == view.other_zoom;
        let mut camera = if follows {
            let cell = close_cell(grid, area, whole_cell, viewport.display_scale);
            let track = camera_track(area, clear, cell);
            Camera::following(grid, track, cell, game.player().position())
        } else if view.review.is_some() {
            reviewed_board(grid, area, clear, legible_cell)
        } else {
            whole_board(grid, room, clear)
        };
        let floor_height = camera.map.height - 2 * camera.cell;
        if floor_height > clear.height {
            return Self {
                window: clear,
                camera,
            };
        }
        // The board slides up or down by the least that brings all of its floor into the clear.
        let highest = clear.y - camera.cell;
        let lowest = highest + clear.height - floor_height;
        camera.map.y = camera.map.y.clamp(highest, lowest);
        Self {
            window: area,
            camera,
        }
    }
}

/// `area`, made so much wider that a board which fills it shows only half of each side wall.
fn with_walls_cut(grid: &Grid, area: Rect) -> Rect {
    let overhang = area.width / (grid.width() as i32 - 1).max(FEWEST_COLUMNS) / 2;
    Rect {
        x: area.x - overhang,
        width: area.width + 2 * overhang,
        ..area
    }
}

/// The side of the cells at which all of the board fits in `area`. It is 0 if none will do.
fn largest_cell(grid: &Grid, area: Rect) -> i32 {
    let columns = (grid.width() as i32).max(FEWEST_COLUMNS);
    Camera::whole_steps(i32::min(
        area.width / columns,
        area.height / grid.height() as i32,
    ))
}

/// Shows all of the board, small enough for its floor to fit in `clear`.
fn whole_board(grid: &Grid, area: Rect, clear: Rect) -> Camera {
    // The first and the last row are all wall, and may be hidden.
    let floor_rows = grid.height() as i32 - 2;
    let cell = largest_cell(grid, area).min(Camera::whole_steps(clear.height / floor_rows));
    if cell > 0 {
        Camera::fitting(grid, area, cell)
    } else {
        Camera::fitting(grid, clear, 1)
    }
}

/// Shows all of the board in `clear`, outer wall and all, unless that would cost it legibility.
fn reviewed_board(grid: &Grid, area: Rect, clear: Rect, legible_cell: i32) -> Camera {
    let with_wall_hidden = whole_board(grid, area, clear);
    let cell = largest_cell(grid, clear);
    if cell >= legible_cell.min(with_wall_hidden.cell) {
        Camera::fitting(grid, clear, cell)
    } else {
        with_wall_hidden
    }
}

/// The side of the cells for following the player. It suits the window, and is half as large
/// again as `whole_cell` at least, so that it is a closer look.
fn close_cell(grid: &Grid, area: Rect, whole_cell: i32, display_scale: i32) -> i32 {
    let short_side = area.width.min(area.height);
    let usual = (CELL * display_scale).min(short_side / FEWEST_CELLS_IN_SIGHT);
    let wanted = usual
        .max(short_side / AMPLE_CELLS_IN_SIGHT)
        .max(whole_cell * 3 / 2)
        .max(LEGIBLE_CELL * display_scale);
    let longest_side = grid.width().max(grid.height()) as i32;
    Camera::whole_steps(wanted.min((LONGEST_MAP / longest_side).max(CELL)))
}

/// The area that a scrolling map must cover. It is `area`, so that a notice does not jolt the
/// board, unless more than the outer wall would then be out of `clear` at the map's ends.
fn camera_track(area: Rect, clear: Rect, cell: i32) -> Rect {
    area.intersect(clear.inset(-cell))
}
