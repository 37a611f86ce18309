//! The keys of a panel or a bar as buttons, each of which fits a thumb and bears only its job.

use crate::draw::{
    raster::{Font, Point, Rect, TextSize},
    ui::layout::key_row::{CAP_SHADOW, KeyLayout, KeyRowLayout},
    view::KeyLabel,
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
const PADDING: i32 = 7;
const GAP: i32 = 4;

/// The measures of a row of buttons.
#[derive(Clone, Copy)]
pub struct ButtonRow<'f> {
    pub font: &'f Font,
    /// The height of each button, and the least width.
    pub side: i32,
}

impl ButtonRow<'_> {
    fn button_width(self, label: &KeyLabel) -> i32 {
        (self.font.width(&label.job, TEXT_SIZE) + 2 * PADDING).max(self.side)
    }

    pub fn width(self, labels: &[KeyLabel]) -> i32 {
        let with_gaps = labels.iter().map(|label| self.button_width(label) + GAP);
        (with_gaps.sum::<i32>() - GAP).max(0)
    }

    /// Lays out all the buttons, from the top left corner of the first.
    pub fn place<'a>(self, labels: &'a [KeyLabel], corner: Point) -> KeyRowLayout<'a> {
        let mut row = KeyRowLayout::starting_at(self.font, &[], corner);
        let mut x = corner.x;
        for label in labels {
            let room = Rect::new(x, corner.y, self.button_width(label), self.side);
            let cap = room.above(room.bottom() - CAP_SHADOW);
            let top = cap.centre().offset(0, -TEXT_SIZE.height() / 2 - 1);
            row.keys.push(KeyLayout {
                cap,
                cap_shadow: room.below(cap.bottom()),
                name: self.font.place("", TEXT_SIZE, top),
                job: self.font.place_centred(label.job.as_str(), TEXT_SIZE, top),
                button: label.button,
                is_main: label.is_main,
            });
            x = room.right() + GAP;
        }
        row
    }

    /// Lays out as many of the last buttons as fit between `left` and their top right corner.
    pub fn right_aligned<'a>(
        self,
        labels: &'a [KeyLabel],
        left: i32,
        end: Point,
    ) -> KeyRowLayout<'a> {
        let mut shown = labels;
        while !shown.is_empty() && left + self.width(shown) > end.x {
            shown = &shown[1..];
        }
        KeyRowLayout {
            dropped: labels.len() - shown.len(),
            ..self.place(shown, end.offset(-self.width(shown), 0))
        }
    }
}
