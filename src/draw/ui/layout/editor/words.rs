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
const CAP_TO_NAME: i32 = 4;
const NAME_TO_TEXT: i32 = 8;
/// The title and the status are together this tall.
const TITLE_BLOCK_HEIGHT: i32 = 16;

pub struct EditorWords<'a> {
    pub title: Text<Shortened<'a>>,
    /// The map's size and whether it is saved.
    pub status: Text<String>,
    pub report: TextBlock<'a>,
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
        let mut report = vec![(view.verdict.tone, view.verdict.headline.as_str())];
        for remark in &view.verdict.remarks {
            report.push((remark.tone, &remark.text));
        }
        Self {
            title: font.fit(&view.title, SIZE, corner, rooms.title.width),
            status: font.place(status, SIZE, status_corner),
            report: TextBlock::fitted(font, &report, rooms.report, rooms.zoom),
            key,
            name,
            explanation: TextBlock::fitted(font, &text, room, rooms.zoom),
        }
    }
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
    /// Sets the remarks as large and as loosely as fits in `room`, which is in dots of `zoom`.
    fn fitted(font: &Font, remarks: &[(Tone, &'a str)], room: Rect, zoom: Zoom) -> Self {
        let pixels = zoom.pixels(room);
        let mut block = Self::set(font, remarks, pixels, zoom, REMARK_GAP);
        for smaller in zoom.and_smaller() {
            if block.is_cut {
                block = Self::set(font, remarks, pixels, smaller, 0);
            }
        }
        block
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
