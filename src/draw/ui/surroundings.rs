//! Painting the dim ground on which the board stands.

use crate::{
    draw::{
        maze::{Camera, scatter},
        palette::INK,
        raster::{Canvas, Colour, Frame, Point, Rect, TileSheet, TileStyle},
        theme::Theme,
    },
    map::Cell,
};

/// The ground is darker than any floor, so that nobody takes it for part of the maze.
const DUSK: Colour = INK.with_alpha(120);
const BOARD_SHADOW: Colour = INK.with_alpha(110);
/// The board's shadow has a layer for each of these reaches, which are in eighths of a tile.
const SHADOW_EIGHTHS: [i32; 2] = [1, 3];
/// Round a board with smaller cells than this, the ground keeps to tiles that can be made out.
const SMALLEST_TILE: i32 = 16;

/// Covers `rect`, which is in the dots of the canvas's zoom, with a theme's backdrop. Each of the
/// art's pixels is one dot.
pub fn draw_backdrop(canvas: &mut Canvas, theme: Theme, rect: Rect) {
    let origin = canvas.zoom().pixels(rect).corner();
    let style = TileStyle {
        base: theme.floor(),
        overlay: theme.wall(),
        side: SMALLEST_TILE * canvas.zoom().factor(),
    };
    canvas.tiles(
        canvas.zoom().pixels(rect),
        style,
        origin,
        |sheet, frame, part| {
            lay_ground(sheet, frame, part, origin, style.side);
        },
    );
    canvas.fill(rect, DUSK);
}

/// Covers all of the canvas's clip that the map does not.
pub(super) fn draw_surroundings(canvas: &mut Canvas, theme: Theme, camera: &Camera) {
    let style = TileStyle {
        base: theme.floor(),
        overlay: theme.wall(),
        side: camera.cell.max(SMALLEST_TILE),
    };
    let origin = camera.map.corner();
    for margin in canvas.clip().around(camera.map) {
        canvas.tiles(margin, style, origin, |sheet, frame, part| {
            lay_ground(sheet, frame, part, origin, style.side);
        });
        canvas.fill(margin, DUSK);
    }
    for eighths in SHADOW_EIGHTHS {
        let reach = style.side * eighths / 8;
        canvas.outline(camera.map.inset(-reach), reach, BOARD_SHADOW);
    }
}

/// Covers `area` with floor tiles of this side, in line with one whose corner is at `origin`.
fn lay_ground(sheet: &mut TileSheet, frame: &mut Frame, area: Rect, origin: Point, side: i32) {
    let column_at = |x: i32| (x - origin.x).div_euclid(side);
    let row_at = |y: i32| (y - origin.y).div_euclid(side);
    for row in row_at(area.y)..=row_at(area.bottom() - 1) {
        for column in column_at(area.x)..=column_at(area.right() - 1) {
            let tile = scatter(Cell::new(column as u32, row as u32)) % sheet.base_count();
            let left = origin.x + column * side;
            sheet.add_to_band(
                tile,
                (area.x - left).max(0)..(area.right() - left).min(side),
            );
        }
        let top = origin.y + row * side;
        sheet.draw_band(frame, area.below(top).above(top + side), top);
    }
}
