//! The page of a map that cannot be played: its marked picture, and a list of its faults.

use super::page::{Fitted, Page, middle_line};
use crate::draw::{
    raster::{Font, Paragraph, Point, Rect, Text, TextSize, Viewport, Zoom},
    ui::layout::bar::{BarLayout, page_caption_corner},
    view::BadMapView,
};
use crate::map::Grid;

const PADDING: i32 = 6;
const BETWEEN_FAULTS: i32 = 8;
const CAPTION_TO_KEYS: i32 = 10;
const KEYS_THAT_SCROLL: usize = 2;

#[derive(Debug)]
pub struct BadMapLayout<'a> {
    pub zoom: Zoom,
    /// All of the screen but the bar.
    pub background: Rect,
    /// The plate that holds the title.
    pub heading: Rect,
    pub title: Fitted<'a>,
    pub picture: Option<Rect>,
    /// The box that holds the lines.
    pub list: Rect,
    pub lines: Vec<Text<&'a str>>,
    /// How many faults are in sight.
    pub shown: usize,
    pub bar: BarLayout<'a>,
    /// This says which faults are in sight, if some are not.
    pub caption: Option<Text<String>>,
}

impl<'a> BadMapLayout<'a> {
    pub fn new(viewport: Viewport, font: &Font, view: &'a BadMapView) -> Self {
        let page = Page::new(viewport);
        let size = page.spacing.title;
        let corner = Point::new(page.heading.x + PADDING, middle_line(page.heading, size));
        let mut list = page.body;
        let mut picture = None;
        if let Some(marked) = &view.picture {
            let [first, second] = divide(page.body, page.spacing.gap, &marked.grid, font, view);
            picture = Some(first);
            list = second;
        }
        let (lines, shown) = fault_lines(list.inset(PADDING), font, &view.faults[view.first..]);

        let total = view.faults.len();
        if shown == total
            && let Some(last) = lines.last()
        {
            list.height = last.rect.bottom() + PADDING - list.y;
        }

        let words = format!("{}-{} of {total}", view.first + 1, view.first + shown);
        let caption = font.place(words, TextSize::SMALL, page_caption_corner(viewport));
        let keys_limit = caption.rect.right() + CAPTION_TO_KEYS;
        let mut keys = &view.keys[..];
        if shown == total {
            keys = keys.get(KEYS_THAT_SCROLL..).unwrap_or_default();
        }
        Self {
            zoom: viewport.zoom(),
            background: page.background,
            heading: page.heading,
            title: font.fit(&view.title, size, corner, page.heading.width - 2 * PADDING),
            picture,
            list,
            lines,
            shown,
            bar: BarLayout::of_page(viewport, font, keys, keys_limit),
            caption: (shown < total).then_some(caption),
        }
    }
}

/// Divides `area` between the picture and the list, in whichever way shows the map larger.
fn divide(area: Rect, gap: i32, grid: &Grid, font: &Font, view: &BadMapView) -> [Rect; 2] {
    let lower_half = area.below(area.centre().y + gap);
    let (lines, shown) = fault_lines(lower_half.inset(PADDING), font, &view.faults);
    let spare = match lines.last() {
        Some(last) if shown == view.faults.len() => area.bottom() - PADDING - last.rect.bottom(),
        _ => 0,
    };
    let list = area.below(lower_half.y + spare);
    let stacked = [area.above(list.y - gap), list];
    let beside = side_by_side(area, gap);
    let cell_in =
        |rect: Rect| (rect.width / grid.width() as i32).min(rect.height / grid.height() as i32);
    if area.height > area.width || cell_in(stacked[0]) > cell_in(beside[0]) {
        stacked
    } else {
        beside
    }
}

fn side_by_side(area: Rect, gap: i32) -> [Rect; 2] {
    let middle = area.centre();
    let left = Rect {
        width: middle.x - area.x,
        ..area
    };
    let right = Rect {
        x: middle.x + gap,
        width: area.right() - middle.x - gap,
        ..area
    };
    [left, right]
}

/// The lines of as many of the first `faults` as fit in `room`, and how many faults those are.
fn fault_lines<'a>(room: Rect, font: &Font, faults: &'a [String]) -> (Vec<Text<&'a str>>, usize) {
    let mut lines = Vec::new();
    let mut top = room.y;
    let mut shown = 0;
    for fault in faults {
        let mut paragraph = Paragraph::default();
        paragraph.add(font, fault, room.width);
        if shown > 0 && top + paragraph.height() > room.bottom() {
            break;
        }
        for mut line in paragraph.place(font, Point::new(room.x, top)) {
            line.rect.x = room.x;
            if room.holds(line.rect) {
                lines.push(line);
            }
        }
        top += paragraph.height() + BETWEEN_FAULTS;
        shown += 1;
    }
    (lines, shown)
}
