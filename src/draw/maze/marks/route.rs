//! The way that a click would walk, or is walking.

use crate::{
    draw::{
        maze::camera::Camera,
        palette::{EDGE, INK, TEXT},
        raster::{Canvas, Colour, Point, Rect, Size, TextSize},
    },
    map::Cell,
};

const DOT: Colour = TEXT.with_alpha(150);
/// On a minimap the dots are this large, so that they join into a line.
const SMALLEST_DOT: i32 = 2;
/// The frame round the destination is never smaller than this, however small the cell.
const SMALLEST_FRAME: i32 = 12;

/// Draws a dot on each cell of the way.
pub fn draw_route(canvas: &mut Canvas, route: &[Cell], camera: &Camera) {
    let side = (camera.cell / 8).max(SMALLEST_DOT);
    for &cell in route {
        let dot = Rect::centred(camera.square(cell).centre(), Size::new(side, side));
        canvas.fill(dot, DOT);
    }
}

/// Frames the route's last cell, and writes beside it how many moves away it is.
pub fn draw_destination(canvas: &mut Canvas, route: &[Cell], camera: &Camera) {
    let Some(&destination) = route.last() else {
        return;
    };
    let side = camera.cell.max(SMALLEST_FRAME);
    let frame = Rect::centred(camera.square(destination).centre(), Size::new(side, side));
    if !frame.overlaps(canvas.clip()) {
        return;
    }
    let line = (side / 16).max(1);
    canvas.notched_outline(frame.inset(-line), 2 * line, INK);
    canvas.notched_outline(frame, line, TEXT);
    let zoom = canvas.viewport().zoom();
    let frame = zoom.dots_over(frame.inset(-line));
    let area = zoom.dots_within(canvas.clip());
    canvas.zoomed(zoom, |canvas| draw_count(canvas, route.len(), frame, area));
}

/// Writes `moves` on a dark label next to `frame`, and within `area`.
fn draw_count(canvas: &mut Canvas, moves: usize, frame: Rect, area: Rect) {
    let size = TextSize::SMALL;
    let border = size.scale();
    let margin = 3 * border;
    let label_size = Size::new(
        canvas.font().width(moves, size) + 2 * margin,
        size.height() + 2 * margin,
    );
    let label = place_label(label_size, frame, area);
    canvas.notched_outline(label, border, EDGE);
    canvas.fill(label.inset(border), INK);
    let corner = label.inset(margin).corner();
    canvas.text(&canvas.font().place(moves, size, corner), TEXT);
}

/// Puts a label above `frame`, where no mouse pointer covers it, or below if `area` ends there.
fn place_label(size: Size, frame: Rect, area: Rect) -> Rect {
    let centred = frame.centre().x - size.width / 2;
    let x = centred.min(area.right() - size.width).max(area.x);
    let above = frame.y - size.height;
    let y = if above >= area.y {
        above
    } else {
        frame.bottom()
    };
    Rect::at(Point::new(x, y), size)
}
