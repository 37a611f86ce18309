//! All that the tools work on.

use super::{
    lens::{Lens, Spot},
    selection::Selection,
};
use crate::{
    draw::{Point, maze::Camera, ui::layout::BoardRoom},
    edit::{Area, Clip, Document, EditError, Mirror},
    map::{Cell, Tile},
};

pub struct Bench {
    pub document: Document,
    pub lens: Lens,
    pub brush: Tile,
    pub selection: Option<Selection>,
    /// Why the last edit was not made, until the user has been told.
    pub complaint: Option<EditError>,
}

impl Bench {
    pub fn new(document: Document, room: BoardRoom) -> Self {
        Self {
            document,
            lens: Lens::new(room),
            brush: Tile::Wall,
            selection: None,
            complaint: None,
        }
    }

    pub fn camera(&self) -> Camera {
        self.lens.camera(self.document.grid())
    }

    pub fn spot_at(&self, point: Point) -> Spot {
        self.lens.spot_at(self.document.grid(), point)
    }

    pub fn paint(&mut self, cells: &[Cell]) {
        self.complaint = self.document.paint(cells, self.brush).err();
    }

    /// Fixes a floating selection where it lies. This must come before any other edit.
    pub fn settle(&mut self) {
        self.document.end_stroke();
        if let Some(selection) = &mut self.selection {
            selection.settle();
        }
    }

    pub fn select(&mut self, area: Option<Area>) {
        self.settle();
        self.selection = area.map(Selection::of);
    }

    /// Lets go of the selection and keeps the map in sight, after a change that may move any edge.
    pub fn follow_new_size(&mut self) {
        self.select(None);
        self.lens.keep_in_sight(self.document.grid());
    }

    pub fn selected_area(&self) -> Option<Area> {
        self.selection.as_ref().map(Selection::area)
    }

    /// Empties an area, and selects nothing.
    pub fn clear(&mut self, area: Area) {
        self.select(None);
        self.document.clear(area);
    }

    /// Pastes a clip as a floating selection.
    pub fn paste(&mut self, clip: Clip, corner: Cell) {
        self.settle();
        self.selection = Some(Selection::pasted(clip, corner, &mut self.document));
    }

    /// Mirrors the selection or, if there is none, the whole map.
    pub fn mirror(&mut self, mirror: Mirror) {
        match &mut self.selection {
            Some(selection) => selection.mirror(mirror, &mut self.document),
            None => self.document.mirror(self.document.area(), mirror),
        }
    }
}
