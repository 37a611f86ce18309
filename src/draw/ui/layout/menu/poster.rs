//! One world on the first page: a glimpse of it, its name, and a pip for each of its levels.

use super::page::{Fitted, Lattice};
use crate::draw::{
    raster::{Font, Point, Rect, Text, TextSize},
    view::Poster,
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
/// The room between the poster's edge and its picture, which the border fills.
const BORDER: i32 = 2;
const INDENT: i32 = 5;
const BETWEEN_WORDS: i32 = 6;
/// A lower poster has one line of words, and its pips are a thin strip under its picture.
const TALL_POSTER: i32 = 60;
const LINE_HEIGHT: i32 = 12;
const LINE_TOP: i32 = 3;
const PIP_SIDE: i32 = 7;
const PIP_PITCH: i32 = 9;
const STRIP_HEIGHT: i32 = 2;
const STRIP_GAP: i32 = 1;

#[derive(Debug)]
pub struct PosterLayout<'a> {
    pub rect: Rect,
    pub picture: Rect,
    pub name: Fitted<'a>,
    pub progress: Text<&'a str>,
    /// One mark for each level, if they all fit.
    pub pips: Vec<Rect>,
    /// Whether the pips are the parts of a strip, and not squares.
    pub has_strip: bool,
}

impl<'a> PosterLayout<'a> {
    pub fn new(rect: Rect, font: &Font, poster: &'a Poster) -> Self {
        let inside = rect.inset(BORDER);
        let lines = if rect.height >= TALL_POSTER { 2 } else { 1 };
        let mut picture = inside.above(inside.bottom() - lines * LINE_HEIGHT);
        let first_line = Point::new(rect.x + INDENT, picture.bottom() + LINE_TOP);
        let last_line = first_line.offset(0, (lines - 1) * LINE_HEIGHT);
        let end = rect.right() - INDENT;

        let pips_width = poster.medals.len() as i32 * PIP_PITCH;
        let mut progress = font.place(poster.score.as_str(), TEXT_SIZE, last_line);
        if lines == 1 || last_line.x + pips_width + progress.rect.width > end {
            progress = font.place(poster.short_score.as_str(), TEXT_SIZE, last_line);
        }
        progress.rect.x = end - progress.rect.width;

        let mut pips = Vec::new();
        let mut name_end = end;
        if lines == 1 {
            name_end = progress.rect.x - BETWEEN_WORDS;
            let strip = picture.below(picture.bottom() - STRIP_HEIGHT);
            pips = parts_of_strip(strip, poster.medals.len());
            picture = picture.above(strip.y - STRIP_GAP);
        } else if last_line.x + pips_width <= progress.rect.x {
            pips = row_of_pips(last_line, poster.medals.len());
        }
        Self {
            rect,
            picture,
            name: font.fit(&poster.name, TEXT_SIZE, first_line, name_end - first_line.x),
            progress,
            pips,
            has_strip: lines == 1,
        }
    }
}

fn row_of_pips(corner: Point, count: usize) -> Vec<Rect> {
    let pip = |index| Rect::square(corner.offset(index * PIP_PITCH, 0), PIP_SIDE);
    (0..count as i32).map(pip).collect()
}

/// Cuts `strip` into `count` parts with gaps between them.
fn parts_of_strip(strip: Rect, count: usize) -> Vec<Rect> {
    let parts = Lattice {
        area: strip,
        columns: count,
        rows: 1,
        gap: STRIP_GAP,
    };
    (0..count).map(|index| parts.cell(index)).collect()
}
