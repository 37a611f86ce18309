//! The backdrop for a texture pack that has none: its own floor, at dusk.

use super::landscape::{Landscape, squares_along};
use crate::{
    draw::{
        maze::rhythm::scatter,
        palette::INK,
        raster::{Canvas, Colour, Frame, Point, Rect, TileSheet, TileStyle},
    },
    map::Cell,
};

/// This makes the ground darker than the floor, so that nobody takes it for part of the maze.
const DUSK: Colour = INK.with_alpha(120);

/// Covers `area` with darkened floor tiles, in line with the landscape's cells.
pub(super) fn draw_dim_floor(canvas: &mut Canvas, landscape: &Landscape, area: Rect) {
    let style = TileStyle {
        base: landscape.theme.floor(),
        overlay: landscape.theme.wall(),
        side: landscape.cell,
    };
    canvas.tiles(area, style, landscape.origin, |sheet, frame, part| {
        lay_tiles(sheet, frame, part, landscape.origin, style.side);
    });
    canvas.fill(area, DUSK);
}

/// Covers `area` with floor tiles of this side, in line with one whose corner is at `origin`.
fn lay_tiles(sheet: &mut TileSheet, frame: &mut Frame, area: Rect, origin: Point, side: i32) {
    for row in squares_along(area.y - origin.y, area.height, side) {
        for column in squares_along(area.x - origin.x, area.width, side) {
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
