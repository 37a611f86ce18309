//! Painting the page of a map that cannot be played.

use super::frames::{draw_dusk, draw_plate};
use crate::draw::{
    maze::{Camera, draw_faults},
    palette::{DIM, PANEL, RED, TEXT},
    raster::{Canvas, Rect, Zoom},
    theme::Theme,
    ui::{bar::draw_empty_bar, keys::draw_keys, layout::BadMapLayout},
    view::{BadMapView, MarkedMap},
};

/// The side of the picture's cells is at most this many dots.
const LARGEST_CELL: i32 = 32;

/// Fills the canvas with a refused map and its faults.
pub fn bad_map_screen(canvas: &mut Canvas, view: &BadMapView) {
    let layout = BadMapLayout::new(canvas.viewport(), canvas.font(), view);
    canvas.with_art(view.art, |canvas| {
        canvas.zoomed(layout.zoom, |canvas| draw_bad_map(canvas, view, &layout));
    });
}

/// How many faults the list shows at the canvas's present size.
pub fn faults_in_sight(canvas: &Canvas, view: &BadMapView) -> usize {
    BadMapLayout::new(canvas.viewport(), canvas.font(), view).shown
}

fn draw_bad_map(canvas: &mut Canvas, view: &BadMapView, layout: &BadMapLayout) {
    draw_dusk(canvas, layout.background, view.theme);
    draw_plate(canvas, layout.heading);
    canvas.text(&layout.title, RED);
    if let (Some(marked), Some(rect)) = (&view.picture, layout.picture) {
        draw_marked_map(canvas, marked, view.theme, rect, layout.zoom);
    }
    canvas.card(layout.list, 1, RED, PANEL);
    for line in &layout.lines {
        canvas.text(line, TEXT);
    }
    draw_empty_bar(canvas, &layout.bar);
    if let Some(caption) = &layout.caption {
        canvas.text(caption, DIM);
    }
    draw_keys(canvas, &layout.bar.row.keys, view.hovered);
}

fn draw_marked_map(canvas: &mut Canvas, marked: &MarkedMap, theme: Theme, rect: Rect, zoom: Zoom) {
    let grid = &marked.grid;
    let camera = Camera::fitting(grid, zoom.pixels(rect), LARGEST_CELL * zoom.factor());
    canvas.zoomed(Zoom::NONE, |canvas| {
        canvas.clipped(camera.map, |canvas| {
            draw_faults(canvas, grid, theme, &marked.marks, &camera);
        });
    });
}
