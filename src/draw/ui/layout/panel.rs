//! A box over the game: a heading, lines of text, a table of keys, and a row of keys at the foot.

use super::key_row::{KeyLayout, KeyRowLayout};
use crate::draw::{
    raster::{Font, Paragraph, Point, Rect, Size, Text, TextSize},
    view::{KeyLabel, Panel},
};

const PADDING: i32 = 22;
const SIDE_MARGIN: i32 = 8;
const WIDEST_TEXT: i32 = 860;
const SHADOW_DROP: i32 = 8;
const SHADOW_SPREAD: i32 = 4;

const MEDAL_SIDE: i32 = 48;
const MEDAL_RISE: i32 = 8;
const MEDAL_TO_TITLE: i32 = 8;
const BELOW_TITLE: i32 = 18;

const ROW_PITCH: i32 = 28;
const CAP_TO_JOB: i32 = 16;
const ABOVE_FOOT: i32 = 12;
const FOOT_HEIGHT: i32 = 28;
/// With no keys at the foot, this much of the space below the last line is given back.
const FOOTLESS_TRIM: i32 = 8;

#[derive(Debug)]
pub struct PanelLayout<'a> {
    pub rect: Rect,
    pub shadow: Rect,
    pub medal: Option<Rect>,
    pub title: Text<&'a str>,
    pub lines: Vec<Text<&'a str>>,
    /// One entry for each row of the panel's table.
    pub table: Vec<KeyLayout<'a>>,
    pub foot: KeyRowLayout<'a>,
}

impl<'a> PanelLayout<'a> {
    /// Puts the panel in the middle of `area`, or above or below that if it would hide `avoid`.
    pub fn new(area: Rect, font: &Font, panel: &'a Panel, avoid: Rect) -> Self {
        let width = content_width(area, font, panel);
        let mut paragraph = Paragraph::default();
        for line in &panel.lines {
            paragraph.add(font, line, width);
        }
        let heading_height = title_size(panel).height() + BELOW_TITLE;
        let table_height = panel.table.len() as i32 * ROW_PITCH;
        let foot_height = if panel.keys.is_empty() {
            -FOOTLESS_TRIM
        } else {
            FOOT_HEIGHT
        };
        let height = heading_height + paragraph.height() + table_height + foot_height;
        let size = Size::new(width + 2 * PADDING, height + 2 * PADDING);
        let rect = position(area, size, panel, avoid);

        let heading_top = Point::new(rect.centre().x, rect.y + PADDING);
        let heading = heading_top.offset(-heading_width(font, panel) / 2, 0);
        let lines_top = heading_top.offset(0, heading_height);
        let table_top = lines_top.offset(0, paragraph.height());
        let foot_top = table_top.offset(0, table_height + ABOVE_FOOT);
        let medal = Rect::square(heading.offset(0, -MEDAL_RISE), MEDAL_SIDE);
        let title_corner = heading.offset(medal_width(panel), 0);
        Self {
            rect,
            shadow: rect.offset(0, SHADOW_DROP).inset(-SHADOW_SPREAD),
            medal: panel.medal.is_some().then_some(medal),
            title: font.place(&panel.title, title_size(panel), title_corner),
            lines: paragraph.place(font, lines_top).collect(),
            table: table(
                font,
                &panel.table,
                Point::new(rect.x + PADDING, table_top.y),
            ),
            foot: KeyRowLayout::centred(font, &panel.keys, foot_top),
        }
    }
}

/// A table takes much of the screen's height, so its title is smaller.
fn title_size(panel: &Panel) -> TextSize {
    if panel.keeps_clear {
        TextSize::SMALL
    } else if panel.table.is_empty() {
        TextSize::LARGE
    } else {
        TextSize::MEDIUM
    }
}

/// The room that the medal, if there is one, takes before the title.
fn medal_width(panel: &Panel) -> i32 {
    if panel.medal.is_some() {
        MEDAL_SIDE + MEDAL_TO_TITLE
    } else {
        0
    }
}

/// The width of the medal and the title together.
fn heading_width(font: &Font, panel: &Panel) -> i32 {
    medal_width(panel) + font.width(&panel.title, title_size(panel))
}

/// The width of the panel's widest part. Only its lines of text can wrap to fit `area`.
fn content_width(area: Rect, font: &Font, panel: &Panel) -> i32 {
    let mut width = heading_width(font, panel).max(KeyRowLayout::width(font, &panel.keys));
    let room = (area.width - 2 * (PADDING + SIDE_MARGIN)).min(WIDEST_TEXT);
    for line in &panel.lines {
        width = width.max(Paragraph::unwrapped_width(font, line).min(room));
    }
    let caps = widest_cap(font, &panel.table);
    for row in &panel.table {
        width = width.max(caps + CAP_TO_JOB + KeyLayout::job_width(font, row));
    }
    width
}

fn widest_cap(font: &Font, rows: &[KeyLabel]) -> i32 {
    let widths = rows.iter().map(|row| KeyLayout::cap_width(font, row));
    widths.max().unwrap_or(0)
}

/// Centres a panel of this size, and then moves it off `avoid`, unless a table makes it too tall
/// for that. Its top left corner always stays on the screen.
fn position(area: Rect, size: Size, panel: &Panel, avoid: Rect) -> Rect {
    let mut rect = Rect::centred(area.centre(), size);
    if panel.keeps_clear {
        rect.y = area.bottom() - size.height;
    } else if rect.overlaps(avoid) && panel.table.is_empty() {
        let more_room_below = avoid.centre().y < area.centre().y;
        rect.y = if more_room_below {
            avoid.bottom().min(area.bottom() - size.height)
        } else {
            avoid.y - size.height
        };
    }
    rect.x = rect.x.max(0);
    rect.y = rect.y.max(0);
    rect
}

/// Lays out one key to a row, from `corner` down, with the caps' right edges in line.
fn table<'a>(font: &Font, rows: &'a [KeyLabel], corner: Point) -> Vec<KeyLayout<'a>> {
    let caps = widest_cap(font, rows);
    let mut keys = Vec::new();
    for (index, row) in (0..).zip(rows) {
        let start = corner.offset(caps - KeyLayout::cap_width(font, row), index * ROW_PITCH);
        keys.push(KeyLayout::new(font, row, start, CAP_TO_JOB));
    }
    keys
}
