//! A line of text in a box at the top of the game. It wraps if it must.

use smallvec::SmallVec;

use crate::draw::raster::{Font, Paragraph, Point, Rect, Text};

// A notice of one line is no taller than the smallest wall that a board is shown with.
const TOP_MARGIN: i32 = 1;
const PADDING_Y: i32 = 4;
const SIDE_MARGIN: i32 = 2;
const PADDING_X: i32 = 7;

#[derive(Debug)]
pub struct NoticeLayout<'a> {
    pub rect: Rect,
    /// Up to eight lines take no allocation.
    pub lines: SmallVec<[Text<&'a str>; 8]>,
}

impl<'a> NoticeLayout<'a> {
    pub fn new(area: Rect, font: &Font, text: &'a str) -> Self {
        let room = area.width - 2 * (SIDE_MARGIN + PADDING_X);
        let mut paragraph = Paragraph::default();
        paragraph.add(font, text, room);
        let width = paragraph.width(font);
        let rect = Rect {
            x: area.centre().x - width / 2 - PADDING_X,
            y: area.y + TOP_MARGIN,
            width: width + 2 * PADDING_X,
            height: paragraph.height() + 2 * PADDING_Y,
        };
        let top = Point::new(rect.centre().x, rect.y + PADDING_Y);
        Self {
            rect,
            lines: paragraph.place(font, top).collect(),
        }
    }
}
