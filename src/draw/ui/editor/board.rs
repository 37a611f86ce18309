//! The map that is being edited, with its handles, selection and cursor. Lengths are in pixels.

use std::borrow::Cow;

use crate::{
    draw::{
        maze::{
            ART_CELL, Camera, draw_board_marks, draw_par_route, draw_still_over, draw_swatch,
            fill_with_backdrop,
        },
        palette::{DIM, EDGE, GOLD, INK, TEXT},
        raster::{Canvas, Colour, Point, Rect, Size},
        ui::layout::BoardRoom,
        view::EditorView,
    },
    map::{Cell, Direction},
};

/// The backdrop is darkened, as it is no part of the work.
const BACKDROP_SHADE: Colour = INK.with_alpha(120);
const GRID_LINE: Colour = INK.with_alpha(44);
const SELECTION_TINT: Colour = TEXT.with_alpha(36);
/// Smaller cells would be lost among their grid lines.
const SMALLEST_RULED_CELL: i32 = 12;
/// The length of a dash round the selection, in dots.
const DASH: i32 = 4;
/// The studs on a handle, in dots: their size along it and across it, and their distance.
const STUD_LENGTH: i32 = 2;
const STUD_THICKNESS: i32 = 3;
const STUD_PITCH: i32 = 4;

/// Covers the canvas's clip, which is the board's room.
pub(super) fn draw_board(canvas: &mut Canvas, view: &EditorView, room: &BoardRoom) {
    let camera = room.camera(view.grid, view.framing);
    let dot = room.zoom.factor();
    for margin in room.area.around(camera.map) {
        canvas.clipped(margin, |canvas| {
            fill_with_backdrop(canvas, view.theme, room.area, ART_CELL * dot);
            canvas.fill(margin, BACKDROP_SHADE);
        });
    }
    canvas.outline(camera.map.inset(-dot), dot, INK);
    canvas.clipped(camera.map, |canvas| {
        draw_still_over(canvas, view.grid, view.theme, &camera, |canvas| {
            draw_grid_lines(canvas, &camera);
            if view.shows_marks && view.buttons.shows_route {
                draw_par_route(canvas, &view.verdict.marks, &camera);
            }
        });
    });
    if view.shows_marks {
        draw_marks(canvas, view, &camera);
    }
    for edge in Direction::ALL {
        let is_lit = view.lit_edges.contains(&edge);
        draw_handle(canvas, room.handle(&camera, edge), dot, is_lit);
    }
    if let Some((first, last)) = view.selection {
        draw_selection(canvas, camera.square(first).union(camera.square(last)), dot);
    }
    if let Some(cell) = view.cursor {
        draw_cursor(canvas, view, camera.square(cell), dot);
    }
}

/// Draws the verdict's marks, but for those that have been switched off.
fn draw_marks(canvas: &mut Canvas, view: &EditorView, camera: &Camera) {
    let mut marks = Cow::Borrowed(&view.verdict.marks);
    if !view.buttons.shows_idle && !marks.idle.is_empty() {
        marks.to_mut().idle.clear();
    }
    draw_board_marks(canvas, &marks, camera);
}

fn draw_grid_lines(canvas: &mut Canvas, camera: &Camera) {
    if camera.cell < SMALLEST_RULED_CELL {
        return;
    }
    let sight = canvas.clip();
    let thickness = canvas.viewport().display_scale;
    // The lines depend only on the camera, and the floor under them is repainted when that changes.
    canvas.undescribed(sight, |canvas| {
        let (first, end) = camera.cells_in(canvas.clip());
        for x in first.x..end.x {
            let left = camera.place(Cell::new(x, 0)).x;
            canvas.fill(Rect::new(left, sight.y, thickness, sight.height), GRID_LINE);
        }
        for y in first.y..end.y {
            let top = camera.place(Cell::new(0, y)).y;
            canvas.fill(Rect::new(sight.x, top, sight.width, thickness), GRID_LINE);
        }
    });
}

/// Draws a tab with three studs to grip it by.
fn draw_handle(canvas: &mut Canvas, rect: Rect, dot: i32, is_lit: bool) {
    let (border, face, stud) = if is_lit {
        (INK, GOLD, INK)
    } else {
        (DIM, EDGE, TEXT)
    };
    canvas.card(rect, dot, border, face);
    let along = STUD_LENGTH * dot;
    let across = STUD_THICKNESS * dot;
    for place in [-1, 0, 1] {
        let shift = place * STUD_PITCH * dot;
        let mark = if rect.width > rect.height {
            Rect::centred(rect.centre().offset(shift, 0), Size::new(along, across))
        } else {
            Rect::centred(rect.centre().offset(0, shift), Size::new(across, along))
        };
        canvas.fill(mark, stud);
    }
}

/// Lightens `rect`, and draws a dashed line round it.
fn draw_selection(canvas: &mut Canvas, rect: Rect, dot: i32) {
    canvas.fill(rect, SELECTION_TINT);
    let outer = rect.inset(-dot);
    let dash = DASH * dot;
    for side in outer.around(rect) {
        canvas.fill(side, INK);
        canvas.clipped(side, |canvas| {
            let sight = canvas.clip();
            for y in (sight.y..sight.bottom()).step_by(2 * dash as usize) {
                for x in (sight.x..sight.right()).step_by(2 * dash as usize) {
                    canvas.fill(Rect::new(x, y, dash, dash), TEXT);
                }
            }
        });
    }
}

/// Draws a bracket at each corner of a cell, and in the middle the tile that would be put there.
fn draw_cursor(canvas: &mut Canvas, view: &EditorView, square: Rect, dot: i32) {
    let swatch_side = square.width * 2 / 3 / ART_CELL * ART_CELL;
    if let Some(tile) = view.carried
        && swatch_side > 0
    {
        let swatch = Rect::centred(square.centre(), Size::new(swatch_side, swatch_side));
        canvas.fill(swatch.inset(-dot / 2), INK);
        draw_swatch(canvas, tile, view.theme, swatch);
    }
    let outer = square.inset(-2 * dot);
    let reach = (outer.width / 3).max(4 * dot);
    for x in [outer.x, outer.right() - reach] {
        for y in [outer.y, outer.bottom() - reach] {
            canvas.clipped(Rect::square(Point::new(x, y), reach), |canvas| {
                canvas.outline(outer, dot, INK);
                canvas.outline(outer.inset(dot), dot + dot / 2, GOLD);
            });
        }
    }
}
