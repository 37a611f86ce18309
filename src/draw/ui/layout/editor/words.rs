//! The editor's text, fitted into its rooms.

use super::rooms::EditorRooms;
use crate::draw::{
    raster::{Font, Paragraph, Point, Rect, Shortened, Text, TextSize, Zoom},
    ui::layout::key_row::KeyLayout,
    view::{EditorView, Tone},
};

const SIZE: TextSize = TextSize::SMALL;
const LINE_PITCH: i32 = 10;
/// Where there is room, one remark stands this much further from the next.
const REMARK_GAP: i32 = 5;
const MORE: &str = "More…";
const CAP_TO_NAME: i32 = 4;
const NAME_TO_TEXT: i32 = 8;
/// The title and the status are together this tall.
const TITLE_BLOCK_HEIGHT: i32 = 16;

pub struct EditorWords<'a> {
    pub title: Text<Shortened<'a>>,
    /// The map's size and whether it is saved.
    pub status: Text<String>,
    pub headline: Text<&'a str>,
    pub report: TextBlock<'a>,
    /// The word that says that the report goes on, if it does.
    pub more: Option<Text<&'static str>>,
    /// The key and the name of what is being explained, if it has a key.
    pub key: Option<KeyLayout<'a>>,
    pub name: Text<&'a str>,
    pub explanation: TextBlock<'a>,
}

impl<'a> EditorWords<'a> {
    pub fn new(rooms: &EditorRooms, font: &Font, view: &'a EditorView) -> Self {
        let room = rooms.title;
        let corner = room
            .corner()
            .offset(0, (room.height - TITLE_BLOCK_HEIGHT) / 2);
        let status = format!(
            "{}×{} · {}",
            view.grid.width(),
            view.grid.height(),
            view.status
        );
        let status = font.shorten(&status, SIZE, room.width).to_string();
        let status_corner = corner.offset(0, TITLE_BLOCK_HEIGHT - SIZE.height());

        let label = &view.explanation.label;
        let mut room = rooms.explanation;
        let mut key = None;
        let mut name = font.place(label.job.as_str(), SIZE, room.corner());
        if !label.key.is_empty() {
            let placed = KeyLayout::new(font, label, room.corner(), CAP_TO_NAME);
            name = placed.job;
            key = Some(placed);
        }
        if !label.job.is_empty() {
            room = room_after(name.rect, room);
        }
        let text = [(view.explanation.tone, view.explanation.text.as_str())];
        let remarks = view.verdict.remarks.iter();
        let remarks: Vec<(Tone, &str)> = remarks
            .map(|remark| (remark.tone, remark.text.as_str()))
            .collect();
        // A report is cut short rather than made hard to read, as a click shows all of it.
        let is_legible = |zoom: &Zoom| 3 * zoom.factor() >= 2 * rooms.zoom.factor();
        let report_zooms = rooms.zoom.and_smaller().filter(is_legible);
        let report = TextBlock::fitted(
            font,
            &remarks,
            rooms.zoom.pixels(rooms.report),
            report_zooms,
        );
        let more = report.is_cut.then(|| place_more(font, rooms.headline));
        let headline_end = more.map_or(rooms.headline.right(), |more| more.rect.x);
        Self {
            title: font.fit(&view.title, SIZE, corner, rooms.title.width),
            status: font.place(status, SIZE, status_corner),
            headline: place_headline(font, &view.verdict.headline, rooms.headline, headline_end),
            report,
            more,
            key,
            name,
            explanation: TextBlock::fitted(
                font,
                &text,
                rooms.zoom.pixels(room),
                rooms.zoom.and_smaller(),
            ),
        }
    }
}

/// Places the verdict's headline in `room`, in large letters if they end before `end`.
fn place_headline<'a>(font: &Font, headline: &'a str, room: Rect, end: i32) -> Text<&'a str> {
    let large = TextSize::MEDIUM;
    let has_room = large.height() < room.height && room.x + font.width(headline, large) < end;
    let size = if has_room { large } else { SIZE };
    font.place(
        headline,
        size,
        room.corner().offset(0, (room.height - size.height()) / 2),
    )
}

fn place_more(font: &Font, room: Rect) -> Text<&'static str> {
    let x = room.right() - font.width(MORE, SIZE);
    font.place(
        MORE,
        SIZE,
        Point::new(x, room.y + (room.height - SIZE.height()) / 2),
    )
}

/// What is left of `room` under `name` if it has a second line, or else beside it.
fn room_after(name: Rect, room: Rect) -> Rect {
    if room.height >= 2 * LINE_PITCH {
        return room.below(name.y + LINE_PITCH + 2);
    }
    let x = name.right() + NAME_TO_TEXT;
    Rect::new(x, room.y, room.right() - x, room.height)
}

/// Remarks, each wrapped onto lines of its own.
pub struct TextBlock<'a> {
    /// It is smaller than the screen's if the text would not fit otherwise.
    pub zoom: Zoom,
    pub lines: Vec<(Tone, Text<&'a str>)>,
    /// Whether the last lines had to be left out.
    pub is_cut: bool,
}

impl<'a> TextBlock<'a> {
    /// Sets the remarks in `pixels` at the first of the `zooms` at which they fit, or else the last.
    fn fitted(
        font: &Font,
        remarks: &[(Tone, &'a str)],
        pixels: Rect,
        zooms: impl Iterator<Item = Zoom>,
    ) -> Self {
        let mut last_try = None;
        for zoom in zooms {
            for gap in [REMARK_GAP, 0] {
                let block = Self::set(font, remarks, pixels, zoom, gap);
                if !block.is_cut {
                    return block;
                }
                last_try = Some(block);
            }
        }
        last_try.expect("the screen's own zoom is among them")
    }

    fn set(font: &Font, remarks: &[(Tone, &'a str)], pixels: Rect, zoom: Zoom, gap: i32) -> Self {
        let room = zoom.dots_within(pixels);
        let mut block = Self {
            zoom,
            lines: Vec::new(),
            is_cut: false,
        };
        let mut y = room.y;
        for &(tone, remark) in remarks {
            let mut paragraph = Paragraph::default();
            paragraph.add(font, remark, room.width);
            for &line in paragraph.lines() {
                if y + SIZE.height() > room.bottom() {
                    block.is_cut = true;
                    return block;
                }
                block
                    .lines
                    .push((tone, font.place(line, SIZE, Point::new(room.x, y))));
                y += LINE_PITCH;
            }
            y += gap;
        }
        block
    }
}
