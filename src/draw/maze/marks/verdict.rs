//! The marks of a verdict, on the board of a map that is being drawn or has been refused.

use super::review::draw_reviewed_trail;
use crate::{
    draw::{
        maze::camera::{ART_CELL, Camera},
        palette::{EDGE, INK, PANEL, RED, TEXT},
        raster::{Canvas, Colour, Point, Rect, Size, TextSize, Zoom},
        view::BoardMarks,
    },
    map::{Cell, CellSet},
};

const SHADE: Colour = INK.with_alpha(130);
const HATCH: Colour = RED.with_alpha(90);
/// Marks are drawn on a grid of this many dots to a cell's side, as the art is.
const DOTS: i32 = ART_CELL;
/// A fault's frame is never smaller than this many pixels, however small the cell.
const SMALLEST_FRAME: i32 = 8;
/// The side of an idle tile's badge, in dots. It has room for an equals sign within its border.
const BADGE_DOTS: i32 = 9;
const BAR_DOTS: i32 = 5;

/// Draws the route, which lies on the ground, under the coins and the figures.
pub fn draw_par_route(canvas: &mut Canvas, marks: &BoardMarks, camera: &Camera) {
    if let Some(route) = &marks.route {
        canvas.mention(camera.map, (route, camera));
        canvas.undescribed(camera.map, |canvas| {
            draw_reviewed_trail(canvas, route, camera)
        });
    }
}

/// Draws the other marks over a board that has been drawn already. The canvas must not be zoomed.
pub fn draw_board_marks(canvas: &mut Canvas, marks: &BoardMarks, camera: &Camera) {
    // There can be a million marks, so a frame in which none changes does not go through them.
    let reach = camera.map.inset(-SMALLEST_FRAME);
    canvas.mention(reach, (marks, camera));
    canvas.undescribed(reach, |canvas| paint_marks(canvas, marks, camera));
}

fn paint_marks(canvas: &mut Canvas, marks: &BoardMarks, camera: &Camera) {
    if let Some(unreachable) = &marks.unreachable {
        for cell in thinned(unreachable, 1, canvas.clip(), camera) {
            shade(canvas, camera.square(cell));
        }
    }
    for &end in &marks.row_ends {
        draw_missing_cells(canvas, end, camera);
    }
    for &cell in &marks.idle {
        draw_equals_badge(canvas, camera.square(cell));
    }
    for &(cell, letter) in &marks.strays {
        draw_stray(canvas, camera.square(cell), letter);
    }
    if let Some(faults) = &marks.faults {
        let reach = canvas.clip().inset(-SMALLEST_FRAME);
        for cell in thinned(faults, SMALLEST_FRAME / 2, reach, camera) {
            frame(canvas, camera.square(cell));
        }
    }
}

/// Those of `cells` that lie in `sight`, but only one to each square of `spacing` pixels. So a huge
/// map costs no more marks than the screen has room for.
fn thinned(cells: &CellSet, spacing: i32, sight: Rect, camera: &Camera) -> Vec<Cell> {
    let mut kept = Vec::new();
    if !sight.overlaps(camera.map) {
        return kept;
    }
    let side = (spacing * camera.shrink / camera.cell).max(1) as u32;
    let (first, end) = camera.cells_in(sight);
    // The squares are counted from the map's corner, so that they do not depend on what is in sight.
    for row in first.y / side..end.y.div_ceil(side) {
        for column in first.x / side..end.x.div_ceil(side) {
            let corner = Cell::new(column * side, row * side);
            let past_corner = Cell::new(corner.x + side, corner.y + side);
            kept.extend(cells.within(corner, past_corner).next());
        }
    }
    kept
}

/// The side of a dot in a square.
fn dot_of(square: Rect) -> i32 {
    (square.width / DOTS).max(1)
}

/// Darkens a square, with slanting lines for those who cannot tell its shade from the floor.
fn shade(canvas: &mut Canvas, square: Rect) {
    canvas.fill(square, SHADE);
    let side = square.width;
    if side < DOTS {
        return;
    }
    for row in 0..DOTS {
        let diagonal = DOTS - 1 - row;
        for column in [diagonal, (diagonal + DOTS / 2) % DOTS] {
            let corner = square
                .corner()
                .offset(column * side / DOTS, row * side / DOTS);
            canvas.fill(Rect::square(corner, dot_of(square)), HATCH);
        }
    }
}

/// Shows each cell that a row lacks, from `end` on, as an empty socket.
fn draw_missing_cells(canvas: &mut Canvas, end: Cell, camera: &Camera) {
    let first = camera.square(end);
    let strip = Rect {
        width: camera.map.right() - first.x,
        ..first
    };
    canvas.fill(strip, INK);
    if camera.cell < DOTS {
        return;
    }
    let dot = dot_of(first);
    for cell in camera.cells_touching(strip.intersect(canvas.clip())) {
        canvas.notched_outline(camera.square(cell).inset(3 * dot), dot, EDGE);
    }
}

/// Puts an equals sign in a square's top right corner: par is the same without this tile.
fn draw_equals_badge(canvas: &mut Canvas, square: Rect) {
    if square.width < DOTS {
        canvas.outline(square, 1, TEXT);
        return;
    }
    // Its dots are finer than the art's where they can be, so that the tile still shows.
    let dot = (square.width / (DOTS + DOTS / 2)).max(1);
    let side = BADGE_DOTS * dot;
    let badge = Rect::square(Point::new(square.right() - side, square.y), side);
    canvas.card(badge, dot, INK, TEXT);
    let bar = Size::new(BAR_DOTS * dot, dot);
    for shift in [-dot, dot] {
        canvas.fill(Rect::centred(badge.centre().offset(0, shift), bar), INK);
    }
}

/// Shows a character that is no tile, on a dark plate. The font has only ASCII.
fn draw_stray(canvas: &mut Canvas, square: Rect, letter: char) {
    if !square.overlaps(canvas.clip()) {
        return;
    }
    canvas.fill(square, PANEL);
    canvas.outline(square, dot_of(square), RED);
    if square.width < DOTS {
        return;
    }
    let shown = match letter {
        _ if letter.is_ascii_graphic() => letter,
        _ if letter.is_whitespace() => '·',
        _ => '?',
    };
    let zoom = Zoom::of(dot_of(square));
    let size = TextSize::SMALL;
    let top = zoom.dot_at(square.centre()).offset(0, -size.height() / 2);
    canvas.zoomed(zoom, |canvas| {
        canvas.text(&canvas.font().place_centred(shown, size, top), TEXT);
    });
}

/// Draws a red frame, with a thin light line inside it.
fn frame(canvas: &mut Canvas, mut square: Rect) {
    if square.width < SMALLEST_FRAME {
        square = Rect::centred(square.centre(), Size::new(SMALLEST_FRAME, SMALLEST_FRAME));
    }
    let dot = dot_of(square);
    canvas.outline(square, 2 * dot, RED);
    canvas.outline(square.inset(2 * dot), dot / 2, TEXT);
}
