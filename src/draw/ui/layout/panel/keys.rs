//! A panel's rows of keys, which are buttons under touch.

use crate::draw::{
    raster::{Font, Point, TextSize, Zoom},
    ui::layout::{
        key_row::{CAP_PADDING_Y, CAP_SHADOW, KeyRowLayout},
        touch::ButtonRow,
    },
    view::KeyLabel,
};

const KEY_HEIGHT: i32 = TextSize::SMALL.height() + 2 * CAP_PADDING_Y + CAP_SHADOW;

#[derive(Clone, Copy)]
pub(super) enum KeyStyle<'f> {
    Caps(&'f Font),
    Buttons(ButtonRow<'f>),
}

impl<'f> KeyStyle<'f> {
    /// A `thumb` is in pixels, so the buttons stay as large when the panel's text shrinks.
    pub fn new(font: &'f Font, zoom: Zoom, thumb: Option<i32>) -> Self {
        match thumb {
            Some(thumb) => Self::Buttons(ButtonRow {
                font,
                side: zoom.dots_covering(thumb),
            }),
            None => Self::Caps(font),
        }
    }

    pub fn height(self) -> i32 {
        match self {
            Self::Caps(_) => KEY_HEIGHT,
            Self::Buttons(row) => row.side,
        }
    }

    pub fn width(self, labels: &[KeyLabel]) -> i32 {
        match self {
            Self::Caps(font) => KeyRowLayout::width(font, labels),
            Self::Buttons(row) => row.width(labels),
        }
    }

    /// Lays out a row from its top left corner.
    pub fn place(self, labels: &[KeyLabel], corner: Point) -> KeyRowLayout<'_> {
        match self {
            Self::Caps(font) => {
                KeyRowLayout::starting_at(font, labels, corner.offset(0, CAP_PADDING_Y))
            }
            Self::Buttons(row) => row.place(labels, corner),
        }
    }
}
