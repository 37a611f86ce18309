//! A line of text in a box at the top of the game. It wraps if it must.

use smallvec::SmallVec;

use crate::draw::raster::{Font, Paragraph, Point, Rect, Text};

const TOP_MARGIN: i32 = 6;
const SIDE_MARGIN: i32 = 8;
const PADDING_X: i32 = 20;
const PADDING_TOP: i32 = 12;
/// The last line brings some space of its own.
const PADDING_BOTTOM: i32 = 4;

#[derive(Debug)]
pub struct NoticeLayout<'a> {
    pub rect: Rect,
    /// Up to eight lines take no allocation.
    pub lines: SmallVec<[Text<&'a str>; 8]>,
}

impl<'a> NoticeLayout<'a> {
    pub fn new(area: Rect, font: &Font, text: &'a str) -> Self {
        let room = area.width - 2 * (SIDE_MARGIN + PADDING_X);
        let width = Paragraph::unwrapped_width(font, text).min(room);
        let mut paragraph = Paragraph::default();
        paragraph.add(font, text, width);
        let rect = Rect {
            x: area.centre().x - width / 2 - PADDING_X,
            y: area.y + TOP_MARGIN,
            width: width + 2 * PADDING_X,
            height: PADDING_TOP + paragraph.height() + PADDING_BOTTOM,
        };
        let top = Point::new(rect.centre().x, rect.y + PADDING_TOP);
        Self {
            rect,
            lines: paragraph.place(font, top).collect(),
        }
    }
}
