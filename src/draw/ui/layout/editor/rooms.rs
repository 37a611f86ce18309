//! The parts into which the editor's screen is divided.

use super::board::BoardRoom;
use crate::draw::{
    raster::{Font, Point, Rect, Zoom},
    ui::layout::panel::{Avoid, PanelLayout, boxed_panel},
    view::{Control, Panel},
};

#[derive(Debug)]
pub struct EditorRooms {
    pub zoom: Zoom,
    /// While touch is in use, the side in pixels of a panel's buttons.
    pub thumb: Option<i32>,
    /// The whole screen.
    pub screen: Rect,
    /// The bars cover all of the screen but this.
    pub board: Rect,
    /// The room of each button, all of which can be pressed. Its face is a little smaller.
    pub buttons: Vec<(Control, Rect)>,
    /// The lines that set one part of a bar off from the next.
    pub rules: Vec<Rect>,
    /// The words over groups of buttons, each with its top left corner.
    pub headings: Vec<(&'static str, Point)>,
    pub title: Rect,
    /// The verdict's few words, and under them its remarks.
    pub headline: Rect,
    pub report: Rect,
    pub explanation: Rect,
}

impl EditorRooms {
    pub(super) fn empty(zoom: Zoom, screen: Rect) -> Self {
        Self {
            zoom,
            thumb: None,
            screen,
            board: Rect::default(),
            buttons: Vec::new(),
            rules: Vec::new(),
            headings: Vec::new(),
            title: Rect::default(),
            headline: Rect::default(),
            report: Rect::default(),
            explanation: Rect::default(),
        }
    }

    /// Puts `controls` in rows of `columns`, the first in `first`. Returns the foot of the last row.
    pub(super) fn add_buttons(&mut self, controls: &[Control], first: Rect, columns: i32) -> i32 {
        let mut foot = first.y;
        for (index, &control) in (0..).zip(controls) {
            let column = index % columns;
            let row = index / columns;
            let rect = first.offset(column * first.width, row * first.height);
            self.buttons.push((control, rect));
            foot = rect.bottom();
        }
        foot
    }

    /// Puts `controls` in a row of buttons as large as `last`, which ends with that. Returns the
    /// row's left end.
    pub(super) fn add_row_ending(&mut self, controls: &[Control], last: Rect) -> i32 {
        let count = controls.len() as i32;
        let first = last.offset((1 - count) * last.width, 0);
        self.add_buttons(controls, first, count);
        first.x
    }

    /// The button at a pixel, if there is one.
    pub fn control_at(&self, pixel: Point) -> Option<Control> {
        let dot = self.zoom.dot_at(pixel);
        if self.headline.contains(dot) || self.report.contains(dot) {
            return Some(Control::Verdict);
        }
        let found = self.buttons.iter().find(|(_, rect)| rect.contains(dot));
        found.map(|&(control, _)| control)
    }

    pub fn board_room(&self) -> BoardRoom {
        BoardRoom {
            area: self.zoom.pixels(self.board),
            zoom: self.zoom,
        }
    }

    /// Lays out a panel that lies over the editor.
    pub fn panel<'a>(&self, font: &Font, panel: &'a Panel) -> PanelLayout<'a> {
        let area = self.zoom.pixels(self.screen.inset(1));
        boxed_panel(area, self.zoom, self.thumb, font, panel, Avoid::default())
    }
}
