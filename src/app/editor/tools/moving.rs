//! The tools that take hold of something: a part of the map, one of its edges, or the view.

use super::{bench::Bench, lens::Spot, tool::Tool};
use crate::{
    draw::{Framing, Point, maze::Camera},
    edit::Area,
    map::{Cell, Direction},
};

/// Selects a box or, if it is pressed within the selection, moves that.
pub struct Selector {
    start: Cell,
    /// Where the selection lay when it was taken hold of, if it was.
    held: Option<Area>,
    last: Cell,
}

impl Selector {
    pub fn new(start: Cell) -> Self {
        Self {
            start,
            held: None,
            last: start,
        }
    }
}

impl Tool for Selector {
    fn press(&mut self, spot: Spot, bench: &mut Bench) {
        self.held = bench
            .selected_area()
            .filter(|area| area.contains(spot.cell));
        if self.held.is_none() {
            bench.select(Some(Area::between(spot.cell, spot.cell)));
        }
    }

    fn drag(&mut self, spot: Spot, bench: &mut Bench) {
        if spot.cell == self.last {
            return;
        }
        self.last = spot.cell;
        if let Some(held) = self.held
            && let Some(selection) = &mut bench.selection
        {
            let corner = Cell::new(
                (held.first.x + spot.cell.x).saturating_sub(self.start.x),
                (held.first.y + spot.cell.y).saturating_sub(self.start.y),
            );
            selection.move_to(corner, &mut bench.document);
        } else {
            bench.select(Some(Area::between(self.start, spot.cell)));
        }
    }

    /// What was moved goes on floating.
    fn release(&mut self, _: &mut Bench) {}

    /// Only this drag is taken back, and not an earlier move or the paste.
    fn cancel(&mut self, bench: &mut Bench) {
        match (self.held, &mut bench.selection) {
            (Some(held), Some(selection)) => selection.move_to(held.first, &mut bench.document),
            _ => bench.select(None),
        }
    }

    fn needs_two_ends(&self) -> bool {
        true
    }
}

/// Drags the view.
#[derive(Default)]
pub struct Hand {
    last: Point,
}

impl Tool for Hand {
    fn press(&mut self, spot: Spot, _: &mut Bench) {
        self.last = spot.point;
    }

    fn drag(&mut self, spot: Spot, bench: &mut Bench) {
        if spot.point != self.last {
            let x = spot.point.x - self.last.x;
            let y = spot.point.y - self.last.y;
            bench.lens.pan(bench.document.grid(), x, y);
            self.last = spot.point;
        }
    }

    // The stroke that may be open is that of a floating selection, so the hand leaves it alone.
    fn release(&mut self, _: &mut Bench) {}

    fn cancel(&mut self, _: &mut Bench) {}

    fn is_followed_by_view(&self) -> bool {
        false
    }
}

/// Drags one edge of the map, while the rest stays where it is on screen. A click adds one line.
pub struct EdgeGrip {
    edge: Direction,
    start: Point,
    /// The view before the drag.
    camera: Camera,
    framing: Framing,
    /// The rows or columns that the drag asks for, once it has gone anywhere.
    lines: Option<i32>,
}

impl EdgeGrip {
    pub fn new(edge: Direction, start: Point, bench: &Bench) -> Self {
        Self {
            edge,
            start,
            camera: bench.camera(),
            framing: bench.lens.framing,
            lines: None,
        }
    }

    /// The lines between the start and `point`, to the nearest whole one.
    fn lines_to(&self, point: Point) -> i32 {
        let (x, y) = self.edge.offset();
        let outwards = (point.x - self.start.x) * x + (point.y - self.start.y) * y;
        let Camera { cell, shrink, .. } = self.camera;
        (outwards * shrink + cell / 2).div_euclid(cell)
    }

    fn resize(&mut self, lines: i32, bench: &mut Bench) {
        self.lines = Some(lines);
        bench.document.revert_stroke();
        bench.complaint = bench.document.resize(self.edge, lines).err();

        // The map grows to the right and down, so it is moved back if that is the wrong way.
        let mut camera = self.camera;
        bench.lens.framing = bench.lens.room.framing(&camera);
        let now = bench.camera().map;
        match self.edge {
            Direction::Left => camera.map.x -= now.width - camera.map.width,
            Direction::Up => camera.map.y -= now.height - camera.map.height,
            Direction::Right | Direction::Down => {}
        }
        bench.lens.framing = bench.lens.room.framing(&camera);
    }
}

impl Tool for EdgeGrip {
    fn drag(&mut self, spot: Spot, bench: &mut Bench) {
        let lines = self.lines_to(spot.point);
        if lines != self.lines.unwrap_or(0) {
            self.resize(lines, bench);
        }
    }

    fn release(&mut self, bench: &mut Bench) {
        if self.lines.is_none() {
            self.resize(1, bench);
        }
        bench.document.end_stroke();
        if self.framing == Framing::Whole {
            bench.lens.framing = Framing::Whole;
        }
        bench.lens.keep_in_sight(bench.document.grid());
    }

    fn cancel(&mut self, bench: &mut Bench) {
        bench.document.revert_stroke();
        bench.document.end_stroke();
        bench.lens.framing = self.framing;
    }

    fn is_followed_by_view(&self) -> bool {
        false
    }
}
