//! What one frame changes.

use super::{
    lzw::{Compressor, TRANSPARENT},
    palette::Palette,
};
use crate::draw::{Frame, Rect};

pub(super) struct Difference {
    /// A GIF's frame is one rectangle. Whatever is in it but in no run is transparent.
    rect: Rect,
    /// These are in reading order.
    runs: Vec<ColourRun>,
    centiseconds: u16,
}

/// Neighbouring pixels that all change to one colour.
struct ColourRun {
    /// The first pixel's index within the difference's rectangle, row by row.
    start: u32,
    length: u32,
    colour: u32,
}

impl Difference {
    /// Makes `shown` the same as `frame` within `changes`, and returns what that took.
    pub fn catch_up(shown: &mut [u32], frame: &Frame, changes: &[Rect], centiseconds: u16) -> Self {
        let bounds = changes.iter().copied().reduce(Rect::union);
        // A GIF's frame cannot be empty.
        let rect = bounds.unwrap_or(Rect::new(0, 0, 1, 1));
        let mut difference = Self {
            rect,
            runs: Vec::new(),
            centiseconds,
        };
        for row in rows_in_reading_order(changes) {
            let start_in_frame = (row.y * frame.size().width + row.x) as usize;
            let start_in_rect = ((row.y - rect.y) * rect.width + row.x - rect.x) as u32;
            let new = &frame.pixels()[start_in_frame..][..row.width as usize];
            let old = &mut shown[start_in_frame..][..row.width as usize];
            if old != new {
                difference.add_row(start_in_rect, old, new);
                old.copy_from_slice(new);
            }
        }
        difference
    }

    fn add_row(&mut self, start: u32, old: &[u32], new: &[u32]) {
        for (index, (&before, &colour)) in (start..).zip(old.iter().zip(new)) {
            if before == colour {
                continue;
            }
            match self.runs.last_mut() {
                Some(run) if run.end() == index && run.colour == colour => run.length += 1,
                _ => self.runs.push(ColourRun {
                    start: index,
                    length: 1,
                    colour,
                }),
            }
        }
    }

    /// The frame as it goes into the file.
    pub fn compress(self) -> gif::Frame<'static> {
        let palette = Palette::of(self.runs.iter().map(|run| run.colour));
        let mut compressor = Compressor::new(palette.len());
        let mut done = 0;
        for run in &self.runs {
            compressor.add(TRANSPARENT, run.start - done);
            compressor.add(palette.number_of(run.colour), run.length);
            done = run.end();
        }
        compressor.add(TRANSPARENT, self.rect.size().area() as u32 - done);
        gif::Frame {
            left: self.rect.x as u16,
            top: self.rect.y as u16,
            width: self.rect.width as u16,
            height: self.rect.height as u16,
            delay: self.centiseconds,
            dispose: gif::DisposalMethod::Keep,
            transparent: Some(TRANSPARENT),
            palette: Some(palette.into_bytes()),
            buffer: compressor.finish().into(),
            ..gif::Frame::default()
        }
    }
}

impl ColourRun {
    fn end(&self) -> u32 {
        self.start + self.length
    }
}

/// Cuts rectangles into rows that are one pixel high.
fn rows_in_reading_order(rects: &[Rect]) -> Vec<Rect> {
    let mut rows = Vec::new();
    for rect in rects {
        for y in rect.y..rect.bottom() {
            rows.push(Rect::new(rect.x, y, rect.width, 1));
        }
    }
    rows.sort_by_key(|row| (row.y, row.x));
    rows
}
