//! All that lies round the board, and the edge where the two meet. Lengths here are in pixels.

use super::{dim_floor::draw_dim_floor, landscape::Landscape, silhouette::Silhouette};
use crate::{
    draw::{
        art::Art,
        maze::{
            camera::{ART_CELL, Camera},
            joins::draw_joined,
            rhythm::scatter,
        },
        palette::INK,
        raster::{Canvas, Colour, Rect},
        theme::Theme,
    },
    map::{Cell, Direction, Grid},
};

const BOARD_SHADOW: Colour = INK.with_alpha(110);
/// The board's shadow has a layer for each of these reaches, which are in eighths of a cell.
const SHADOW_EIGHTHS: [i32; 2] = [1, 3];
/// A board stands up to this many cells from the landscape's origin, so levels differ in outlook.
const FURTHEST_SITE: usize = 48;
/// The board may hide a prop's margin, which is its side divided by this.
const PROP_MARGIN_DIVISOR: i32 = 4;

/// Covers `area` with a theme's backdrop, with cells of this side.
pub(crate) fn fill_with_backdrop(canvas: &mut Canvas, theme: Theme, area: Rect, cell: i32) {
    let landscape = Landscape {
        theme,
        origin: area.corner(),
        cell,
    };
    if has_backdrop(canvas.art(), theme) {
        canvas.mention(area, landscape);
        canvas.undescribed(area, |canvas| landscape.draw(canvas, |_| true));
    } else {
        draw_dim_floor(canvas, &landscape, area);
    }
}

/// Covers all of the canvas's clip but the board, and returns the shape that it left for that.
pub(crate) fn draw_around_board<'a>(
    canvas: &mut Canvas,
    grid: &'a Grid,
    theme: Theme,
    camera: &Camera,
) -> Silhouette<'a> {
    let has_backdrop = has_backdrop(canvas.art(), theme);
    let has_shore = has_backdrop
        && camera.shows_tiles()
        && canvas.art().goes_with(theme.shore(), theme.backdrop());
    let board = if has_backdrop && camera.shows_tiles() {
        Silhouette::trimmed(grid)
    } else {
        Silhouette::whole(grid)
    };
    let landscape = landscape_round(grid, theme, camera);
    if has_backdrop {
        canvas.mention(canvas.clip(), (grid.serial(), theme, camera));
        canvas.undescribed(canvas.clip(), |canvas| {
            draw_landscape(canvas, &landscape, &board, camera);
            if has_shore {
                draw_shore(canvas, theme, &board, camera);
            }
        });
    } else {
        for margin in canvas.clip().around(camera.map) {
            draw_dim_floor(canvas, &landscape, margin);
        }
    }
    if !has_shore && !board.is_trimmed() {
        for eighths in SHADOW_EIGHTHS {
            let reach = landscape.cell * eighths / 8;
            canvas.outline(camera.map.inset(-reach), reach, BOARD_SHADOW);
        }
    }
    board
}

/// Whether there is a backdrop that was drawn to go with the theme's walls and floor.
fn has_backdrop(art: &Art, theme: Theme) -> bool {
    art.goes_with(theme.backdrop(), theme.wall()) && art.goes_with(theme.backdrop(), theme.floor())
}

/// The landscape at the board's own scale, unless that is too small for its art to be made out.
fn landscape_round(grid: &Grid, theme: Theme, camera: &Camera) -> Landscape {
    let cell = camera.cell.max(ART_CELL);
    // The site follows from the map's size, so it stays the same while the map is edited.
    let site = scatter(Cell::new(grid.width(), grid.height()));
    let column = (site % FURTHEST_SITE) as i32;
    let row = (site / FURTHEST_SITE % FURTHEST_SITE) as i32;
    Landscape {
        theme,
        origin: camera.map.corner().offset(-column * cell, -row * cell),
        cell,
    }
}

/// Draws the landscape beyond the map, and in those of its cells that are not part of the board.
fn draw_landscape(canvas: &mut Canvas, landscape: &Landscape, board: &Silhouette, camera: &Camera) {
    let has_room = |prop: Rect| {
        let body = prop.inset(prop.width / PROP_MARGIN_DIVISOR);
        !is_under_board(body, board, camera)
    };
    for margin in canvas.clip().around(camera.map) {
        canvas.clipped(margin, |canvas| landscape.draw(canvas, has_room));
    }
    if !board.is_trimmed() {
        return;
    }
    for cell in camera.cells_touching(canvas.clip()) {
        if !board.contains(cell) {
            let square = camera.square(cell);
            canvas.clipped(square, |canvas| landscape.draw(canvas, has_room));
        }
    }
}

/// Whether the board hides any of `rect`.
fn is_under_board(rect: Rect, board: &Silhouette, camera: &Camera) -> bool {
    camera.cells_touching(rect).any(|cell| board.contains(cell))
}

/// Draws the board's foot and shadow on the cells next to it.
fn draw_shore(canvas: &mut Canvas, theme: Theme, board: &Silhouette, camera: &Camera) {
    // The shore reaches one cell past the map, so this camera counts from there.
    let wider = Camera {
        map: camera.map.inset(-camera.cell),
        ..*camera
    };
    for place in wider.cells_touching(canvas.clip()) {
        let cell = place.step(Direction::Up).step(Direction::Left);
        if !board.contains(cell) && is_near_board(cell, board) {
            let is_off_board = |other| !board.contains(other);
            draw_joined(
                canvas,
                theme.shore(),
                cell,
                wider.square(place),
                is_off_board,
            );
        }
    }
}

/// Whether the board has `cell` or any of the eight round it.
fn is_near_board(cell: Cell, board: &Silhouette) -> bool {
    let column = [cell.step(Direction::Up), cell, cell.step(Direction::Down)];
    column.iter().any(|&middle| {
        board.contains(middle.step(Direction::Left))
            || board.contains(middle)
            || board.contains(middle.step(Direction::Right))
    })
}
