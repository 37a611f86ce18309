//! Copying, moving and mirroring a part of a document.

use super::{
    area::Area,
    document::Document,
    encoding::Symbol,
    paint::{ONE_OF_A_KIND, bare},
};
use crate::map::{Cell, Tile};

/// No tile faces any way, so a mirror only has to move them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mirror {
    LeftRight,
    TopBottom,
}

/// A copy of an area.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clip {
    /// Where it was copied from.
    source: Area,
    /// Its cells in reading order.
    symbols: Vec<Symbol>,
}

impl Clip {
    pub fn width(&self) -> u32 {
        self.source.width()
    }

    pub fn height(&self) -> u32 {
        self.source.height()
    }

    /// Its rows as lines of text.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for row in self.symbols.chunks(self.width() as usize) {
            text.extend(row.iter().map(|symbol| symbol.letter()));
            text.push('\n');
        }
        text
    }

    pub fn mirror(&mut self, mirror: Mirror) {
        if mirror == Mirror::TopBottom {
            // This turns it half round, which mirrors it both ways.
            self.symbols.reverse();
        }
        for row in self.symbols.chunks_mut(self.source.width() as usize) {
            row.reverse();
        }
    }
}

impl Document {
    /// Copies an area. A cell that the document lacks is copied as floor.
    pub fn copy(&self, area: Area) -> Clip {
        let floor = self.symbol_of(Tile::Floor);
        let symbols = area
            .cells()
            .map(|cell| self.symbol_at(cell).unwrap_or(floor));
        Clip {
            source: area,
            symbols: symbols.collect(),
        }
    }

    /// Empties an area, and leaves wall where it lies on the border.
    pub fn clear(&mut self, area: Area) {
        self.empty(area);
        self.finish_edit();
    }

    /// Pastes as much as fits, with its top left at `corner`. A copy of the player or the exit is
    /// left out, unless the map would otherwise have none.
    pub fn paste(&mut self, clip: &Clip, corner: Cell) {
        let target = clip.source.moved_to(corner);
        let mut clip = clip.clone();
        for tile in ONE_OF_A_KIND {
            let originals = self.cells_of(tile);
            if originals.iter().all(|&cell| target.contains(cell)) {
                continue;
            }
            for symbol in &mut clip.symbols {
                if *symbol == self.symbol_of(tile) {
                    *symbol = self.symbol_of(Tile::Floor);
                }
            }
        }
        self.lay(&clip, corner);
        self.finish_edit();
    }

    /// Moves an area's top left as near to `corner` as keeps all of it in the document. Returns
    /// where it lies now.
    pub fn move_area(&mut self, area: Area, corner: Cell) -> Area {
        let whole = self.area();
        let Some(area) = area.intersect(whole) else {
            return area;
        };
        let corner = Cell::new(
            corner.x.min(whole.width() - area.width()),
            corner.y.min(whole.height() - area.height()),
        );
        if corner != area.first {
            let clip = self.copy(area);
            self.empty(area);
            self.lay(&clip, corner);
            self.finish_edit();
        }
        area.moved_to(corner)
    }

    /// Mirrors an area where it lies.
    pub fn mirror(&mut self, area: Area, mirror: Mirror) {
        if let Some(area) = area.intersect(self.area()) {
            let mut clip = self.copy(area);
            clip.mirror(mirror);
            self.lay(&clip, area.first);
            self.finish_edit();
        }
    }

    fn empty(&mut self, area: Area) {
        let whole = self.area();
        self.put(area.cells().map(|cell| (cell, bare(cell, whole))));
    }

    fn lay(&mut self, clip: &Clip, corner: Cell) {
        let whole = self.area();
        let target = clip.source.moved_to(corner);
        for (cell, &symbol) in target.cells().zip(&clip.symbols) {
            if whole.contains(cell) {
                self.allow(symbol);
            }
        }
        self.put(target.cells().zip(clip.symbols.iter().copied()));
    }
}
