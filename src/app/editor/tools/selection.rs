//! A selected part of the map. Once it is moved or pasted it floats: the document's stroke stays
//! open, and each move takes back the one before. So it harms nothing that it passes over.

use crate::{
    edit::{Area, Clip, Document, Mirror},
    map::Cell,
};

pub struct Selection {
    area: Area,
    floating: Option<Floating>,
}

enum Floating {
    LiftedFrom(Area),
    Pasted(Clip),
}

impl Selection {
    pub fn of(area: Area) -> Self {
        Self {
            area,
            floating: None,
        }
    }

    pub fn pasted(clip: Clip, corner: Cell, document: &mut Document) -> Self {
        // Only as much as the map has room for is pasted.
        let last = Cell::new(
            clip.width().min(document.width()) - 1,
            clip.height().min(document.height()) - 1,
        );
        let mut selection = Self {
            area: Area::between(Cell::new(0, 0), last),
            floating: Some(Floating::Pasted(clip)),
        };
        document.begin_stroke();
        selection.move_to(corner, document);
        selection
    }

    pub fn area(&self) -> Area {
        self.area
    }

    /// Stops floating, as the document's stroke has ended.
    pub fn settle(&mut self) {
        self.floating = None;
    }

    /// Brings its top left as near to `corner` as keeps all of it on the map.
    pub fn move_to(&mut self, corner: Cell, document: &mut Document) {
        if self.floating.is_none() {
            document.begin_stroke();
        }
        let floating = self.floating.get_or_insert(Floating::LiftedFrom(self.area));
        let corner = Cell::new(
            corner.x.min(document.width() - self.area.width()),
            corner.y.min(document.height() - self.area.height()),
        );
        document.revert_stroke();
        match floating {
            Floating::LiftedFrom(source) => _ = document.move_area(*source, corner),
            Floating::Pasted(clip) => document.paste(clip, corner),
        }
        self.area = self.area.moved_to(corner);
    }

    pub fn mirror(&mut self, mirror: Mirror, document: &mut Document) {
        if let Some(Floating::Pasted(clip)) = &mut self.floating {
            clip.mirror(mirror);
            self.move_to(self.area.first, document);
        } else {
            document.end_stroke();
            self.settle();
            document.mirror(self.area, mirror);
        }
    }
}
