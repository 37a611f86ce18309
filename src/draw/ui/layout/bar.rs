//! The bar along the foot of every screen, with keys at its right end.

use super::{key_row::KeyRowLayout, touch::ButtonRow};
use crate::draw::{
    raster::{Font, Point, Rect, Size, Viewport},
    view::KeyLabel,
};

pub(super) const BAR_HEIGHT: i32 = 24;
const EDGE_HEIGHT: i32 = 1;
const SIDE_MARGIN: i32 = 8;
/// The top of the text, below the bar's top.
const TEXT_TOP: i32 = 9;
/// The room above and below a bar's buttons.
const BUTTON_MARGIN: i32 = 3;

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

    /// The bar under a page of the menu. Under touch it is higher, and its keys are buttons.
    pub fn of_page(viewport: Viewport, font: &Font, keys: &'a [KeyLabel], keys_limit: i32) -> Self {
        let screen = viewport.dots();
        let Some(side) = viewport.thumb_dots() else {
            return Self::new(screen, font, keys, keys_limit);
        };
        let edge = Rect::new(
            0,
            above_page_bar(viewport).bottom(),
            screen.width,
            EDGE_HEIGHT,
        );
        let end = Point::new(screen.width - BUTTON_MARGIN, edge.bottom() + BUTTON_MARGIN);
        Self {
            edge,
            body: Rect::from(screen).below(edge.bottom()),
            row: ButtonRow { font, side }.right_aligned(keys, keys_limit, end),
        }
    }
}

fn page_bar_height(viewport: Viewport) -> i32 {
    match viewport.thumb_dots() {
        Some(side) => EDGE_HEIGHT + side + 2 * BUTTON_MARGIN,
        None => BAR_HEIGHT,
    }
}

/// All of a page of the menu but its bar.
pub(super) fn above_page_bar(viewport: Viewport) -> Rect {
    let screen = Rect::from(viewport.dots());
    screen.above(screen.height - page_bar_height(viewport))
}

/// The corner for text at the left end of a page's bar.
pub(super) fn page_caption_corner(viewport: Viewport) -> Point {
    caption_corner(viewport.dots()).offset(0, (BAR_HEIGHT - page_bar_height(viewport)) / 2)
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
