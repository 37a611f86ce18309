//! One world on the first page: a glimpse of it, its name, and a pip for each of its levels.

use super::page::Fitted;
use crate::draw::{
    raster::{Font, Point, Rect, Text, TextSize},
    view::Poster,
};

const TEXT_SIZE: TextSize = TextSize::SMALL;
/// The room between the poster's edge and its picture, which the border fills.
const BORDER: i32 = 2;
const INDENT: i32 = 5;
const BETWEEN_WORDS: i32 = 6;
/// A lower poster has one line of words, and lays its pips on its picture once it has a win.
const TALL_POSTER: i32 = 60;
const LINE_HEIGHT: i32 = 12;
const LINE_TOP: i32 = 3;
const PIP_SIDE: i32 = 7;
const PIP_PITCH: i32 = 9;

#[derive(Debug)]
pub struct PosterLayout<'a> {
    pub rect: Rect,
    pub picture: Rect,
    pub name: Fitted<'a>,
    pub progress: Text<&'a str>,
    /// One square for each level, if they all fit.
    pub pips: Vec<Rect>,
}

impl<'a> PosterLayout<'a> {
    pub fn new(rect: Rect, font: &Font, poster: &'a Poster) -> Self {
        let inside = rect.inset(BORDER);
        let lines = if rect.height >= TALL_POSTER { 2 } else { 1 };
        let picture = inside.above(inside.bottom() - lines * LINE_HEIGHT);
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
            let has_win = poster.medals.iter().any(Option::is_some);
            if has_win && first_line.x + pips_width <= end {
                let corner = Point::new(first_line.x, picture.bottom() - PIP_SIDE);
                pips = row_of_pips(corner, poster.medals.len());
            }
        } else if last_line.x + pips_width <= progress.rect.x {
            pips = row_of_pips(last_line, poster.medals.len());
        }
        Self {
            rect,
            picture,
            name: font.fit(&poster.name, TEXT_SIZE, first_line, name_end - first_line.x),
            progress,
            pips,
        }
    }
}

fn row_of_pips(corner: Point, count: usize) -> Vec<Rect> {
    let pip = |index| Rect::square(corner.offset(index * PIP_PITCH, 0), PIP_SIDE);
    (0..count as i32).map(pip).collect()
}
