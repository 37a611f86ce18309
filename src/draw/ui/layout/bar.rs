//! The bar along the foot of every screen, with keys at its right end.

use super::key_row::KeyRowLayout;
use crate::draw::{
    raster::{Font, Point, Rect, Size},
    view::KeyLabel,
};

pub(super) const BAR_HEIGHT: i32 = 24;
const EDGE_HEIGHT: i32 = 1;
const SIDE_MARGIN: i32 = 8;
/// The top of the text, below the bar's top.
const TEXT_TOP: i32 = 9;

#[derive(Debug)]
pub struct BarLayout<'a> {
    /// The line along its top.
    pub edge: Rect,
    pub body: Rect,
    pub row: KeyRowLayout<'a>,
}

impl<'a> BarLayout<'a> {
    /// The keys that would reach further left than `keys_limit` are left out.
    pub fn new(screen: Size, font: &Font, keys: &'a [KeyLabel], keys_limit: i32) -> Self {
        let top = bar_top(screen);
        let keys_end = Point::new(screen.width - SIDE_MARGIN, top + TEXT_TOP);
        Self {
            edge: Rect::new(0, top, screen.width, EDGE_HEIGHT),
            body: Rect::new(0, top + EDGE_HEIGHT, screen.width, BAR_HEIGHT - EDGE_HEIGHT),
            row: KeyRowLayout::right_aligned(font, keys, keys_limit, keys_end),
        }
    }
}

pub(super) fn bar_top(screen: Size) -> i32 {
    screen.height - BAR_HEIGHT
}

/// All of the screen but the bar.
pub(super) fn above_bar(screen: Size) -> Rect {
    Rect::new(0, 0, screen.width, bar_top(screen).max(0))
}

/// The corner for text at the bar's left end, level with the keys.
pub(super) fn caption_corner(screen: Size) -> Point {
    Point::new(SIDE_MARGIN, bar_top(screen) + TEXT_TOP)
}
