//! A few words or a number on a dark label, beside something on the map.

use std::fmt::Display;

use crate::draw::{
    palette::{EDGE, INK, TEXT},
    raster::{Canvas, Point, Rect, Size, TextSize},
};

/// Writes `words` next to `subject`, which is in pixels, unless that is out of sight. Returns the
/// pixels that the label covers.
pub fn draw_label(canvas: &mut Canvas, words: impl Display + Copy, subject: Rect) -> Option<Rect> {
    if !subject.overlaps(canvas.clip()) {
        return None;
    }
    let zoom = canvas.viewport().zoom();
    let size = TextSize::SMALL;
    let border = size.scale();
    let margin = 3 * border;
    let label_size = Size::new(
        canvas.font().width(words, size) + 2 * margin,
        size.height() + 2 * margin,
    );
    let area = zoom.dots_within(canvas.clip());
    let label = place_label(label_size, zoom.dots_over(subject), area);
    canvas.zoomed(zoom, |canvas| {
        canvas.notched_outline(label, border, EDGE);
        canvas.fill(label.inset(border), INK);
        let corner = label.inset(margin).corner();
        canvas.text(&canvas.font().place(words, size, corner), TEXT);
    });
    Some(zoom.pixels(label))
}

/// Puts a label above `subject`, where no mouse pointer covers it, or below if `area` ends there.
fn place_label(size: Size, subject: Rect, area: Rect) -> Rect {
    let centred = subject.centre().x - size.width / 2;
    let x = centred.min(area.right() - size.width).max(area.x);
    let above = subject.y - size.height;
    let y = if above >= area.y {
        above
    } else {
        subject.bottom()
    };
    Rect::at(Point::new(x, y), size)
}
