//! The box in a panel that holds a line of typing.

use crate::draw::{
    raster::{Font, Point, Rect, Size, Text, TextSize},
    view::TextField,
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
const WIDTH: i32 = 204;
const PADDING: i32 = 5;
/// How far the selection and the caret reach beyond the text.
const MARK_MARGIN: i32 = 2;

#[derive(Debug)]
pub struct FieldLayout<'a> {
    pub rect: Rect,
    pub text: Text<&'a str>,
    /// The selection behind the text, or the caret after it.
    pub mark: Rect,
    pub is_selected: bool,
}

impl<'a> FieldLayout<'a> {
    /// The size of the box, in a panel whose parts may be `room` wide.
    pub(super) fn size(room: i32) -> Size {
        Size::new(WIDTH.min(room), TEXT_SIZE.height() + 2 * PADDING)
    }

    /// Of a text that is too long, the end is shown, as that is where the typing goes on.
    pub(super) fn new(font: &Font, field: &'a TextField, rect: Rect) -> Self {
        let mut shown = field.text.chars();
        while font.width(shown.as_str(), TEXT_SIZE) > (rect.width - 2 * PADDING).max(0) {
            shown.next();
        }
        let corner = Point::new(rect.x + PADDING, rect.y + PADDING);
        let text = font.place(shown.as_str(), TEXT_SIZE, corner);
        let mut mark = text.rect.inset(-MARK_MARGIN);
        if !field.is_selected {
            mark.x = text.rect.right() + 1;
            mark.width = 1;
        }
        Self {
            rect,
            text,
            mark,
            is_selected: field.is_selected,
        }
    }
}
