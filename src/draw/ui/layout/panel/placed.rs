//! A panel whose every part has its place.

use super::field::FieldLayout;
use crate::draw::{
    raster::{Rect, Text, Zoom},
    ui::layout::key_row::KeyLayout,
};

#[derive(Debug)]
pub struct PanelLayout<'a> {
    /// It is smaller than the screen's if the panel would not fit otherwise.
    pub zoom: Zoom,
    pub rect: Rect,
    pub border: i32,
    pub medal: Option<Rect>,
    pub title: Text<&'a str>,
    pub lines: Vec<Text<&'a str>>,
    pub field: Option<FieldLayout<'a>>,
    /// The rows of the table, and then the other keys.
    pub keys: Vec<KeyLayout<'a>>,
}

impl PanelLayout<'_> {
    /// The pixels that the panel covers.
    pub fn pixels(&self) -> Rect {
        self.zoom.pixels(self.rect)
    }
}
