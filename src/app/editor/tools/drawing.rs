//! The tools that put tiles down. Each draws in the document as it goes, so what is seen during a
//! drag is the result itself.

use super::{bench::Bench, lens::Spot, tool::Tool};
use crate::{
    edit::{Area, box_outline, line},
    map::Cell,
};

/// The cells that a free hand passes, with no gaps however fast it goes.
#[derive(Default)]
struct Track {
    last: Option<Spot>,
}

impl Track {
    /// The cells up to `spot`. Nothing is drawn along the border while the pointer is beyond it.
    fn follow(&mut self, spot: Spot) -> Vec<Cell> {
        let last = self.last.unwrap_or(spot);
        self.last = Some(spot);
        match (last.is_on_map, spot.is_on_map) {
            (false, false) => Vec::new(),
            (false, true) => vec![spot.cell],
            (true, _) => line(last.cell, spot.cell),
        }
    }
}

#[derive(Default)]
pub struct Pencil(Track);

impl Tool for Pencil {
    fn drag(&mut self, spot: Spot, bench: &mut Bench) {
        bench.paint(&self.0.follow(spot));
    }
}

#[derive(Default)]
pub struct Eraser(Track);

impl Tool for Eraser {
    fn drag(&mut self, spot: Spot, bench: &mut Bench) {
        for cell in self.0.follow(spot) {
            bench.document.clear(Area::between(cell, cell));
        }
    }
}

/// A line or a box, which is drawn afresh whenever its second end moves.
pub struct ShapeTool {
    cells_between: fn(Cell, Cell) -> Vec<Cell>,
    start: Cell,
    end: Option<Cell>,
}

impl ShapeTool {
    pub fn line(start: Cell) -> Self {
        Self {
            cells_between: line,
            start,
            end: None,
        }
    }

    pub fn outline(start: Cell) -> Self {
        Self {
            cells_between: box_outline,
            ..Self::line(start)
        }
    }
}

impl Tool for ShapeTool {
    fn drag(&mut self, spot: Spot, bench: &mut Bench) {
        if self.end != Some(spot.cell) {
            self.end = Some(spot.cell);
            bench.document.revert_stroke();
            bench.paint(&(self.cells_between)(self.start, spot.cell));
        }
    }

    fn needs_two_ends(&self) -> bool {
        true
    }
}

/// It fills where the drag ends, so a finger that comes down in the wrong place can slide on.
#[derive(Default)]
pub struct Fill {
    filled_from: Option<Cell>,
}

impl Tool for Fill {
    fn drag(&mut self, spot: Spot, bench: &mut Bench) {
        if spot.is_on_map && self.filled_from != Some(spot.cell) {
            self.filled_from = Some(spot.cell);
            bench.document.revert_stroke();
            bench.paint(&bench.document.region(spot.cell));
        }
    }
}
