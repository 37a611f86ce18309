//! How the pointer and the keys press, drag and release the tools.

use super::state::{Drag, EditorScreen};
use crate::{
    app::{
        editor::tools::{EdgeGrip, Eraser, Fill, Hand, Pencil, Selector, ShapeTool, Spot, Tool},
        input::{Gesture, PointerButton},
    },
    draw::{Control, Point, Tone, ToolKind},
    map::{Cell, Direction},
};

/// With the hand, an arrow moves the view by its shorter side divided by this.
const PAN_DIVISOR: i32 = 4;

fn new_tool(kind: ToolKind, start: Cell) -> Box<dyn Tool> {
    match kind {
        ToolKind::Pencil => Box::new(Pencil::default()),
        ToolKind::Line => Box::new(ShapeTool::line(start)),
        ToolKind::Box => Box::new(ShapeTool::outline(start)),
        ToolKind::Fill => Box::new(Fill::default()),
        ToolKind::Eraser => Box::new(Eraser::default()),
        ToolKind::Select => Box::new(Selector::new(start)),
        ToolKind::Hand => Box::new(Hand::default()),
    }
}

impl EditorScreen {
    pub(super) fn follow(&mut self, gesture: Gesture) {
        let is_by_keys = self.drag.as_ref().is_some_and(|drag| drag.is_by_keys);
        match gesture {
            Gesture::Press(button, point) => self.press(button, point),
            _ if is_by_keys => {}
            Gesture::Move(point) => self.move_pointer(point),
            Gesture::Release(point) => {
                self.move_pointer(point);
                self.end_drag();
            }
            Gesture::Leave => {
                self.shows_cursor = false;
                self.end_drag();
            }
            Gesture::Wheel(notches, point) if self.drag.is_none() => {
                self.turn_wheel(notches, point)
            }
            Gesture::Wheel(..) => {}
            Gesture::Pan(x, y) => self.bench.lens.pan(self.bench.document.grid(), x, y),
            Gesture::Cancel => self.cancel_drag(),
        }
    }

    fn press(&mut self, button: PointerButton, point: Point) {
        self.end_drag();
        self.move_pointer(point);
        let room = self.bench.lens.room;
        if !room.area.contains(point) {
            return;
        }
        self.stop_resizing();
        let spot = self.bench.spot_at(point);
        let tool = match (button, room.handle_at(&self.bench.camera(), point)) {
            (PointerButton::Middle, _) => new_tool(ToolKind::Hand, spot.cell),
            (PointerButton::Right, _) => new_tool(ToolKind::Eraser, spot.cell),
            (PointerButton::Main, Some(edge)) => Box::new(EdgeGrip::new(edge, point, &self.bench)),
            (PointerButton::Main, None) if spot.is_on_map => new_tool(self.tool, spot.cell),
            // Beside the map there is nothing to draw on, so any tool moves the view from there.
            (PointerButton::Main, None) => {
                self.bench.select(None);
                new_tool(ToolKind::Hand, spot.cell)
            }
        };
        self.begin_drag(tool, spot, false);
    }

    fn move_pointer(&mut self, point: Point) {
        let spot = self.bench.spot_at(point);
        self.shows_cursor = spot.is_on_map;
        if spot.is_on_map {
            self.cursor = spot.cell;
        }
        if let Some(drag) = &mut self.drag {
            if drag.pointer.is_some() || spot.cell != drag.start || !spot.is_on_map {
                drag.pointer = Some(point);
            }
            drag.tool.drag(spot, &mut self.bench);
        }
    }

    fn turn_wheel(&mut self, notches: i32, point: Option<Point>) {
        let lens = &mut self.bench.lens;
        let grid = self.bench.document.grid();
        let about = point.filter(|&point| lens.room.area.contains(point));
        let about = about.unwrap_or(lens.room.area.centre());
        for _ in 0..notches.unsigned_abs() {
            if notches < 0 {
                lens.zoom_in(grid, about);
            } else {
                lens.zoom_out(grid, about);
            }
        }
        if let Some(point) = point {
            self.move_pointer(point);
        }
    }

    fn begin_drag(&mut self, mut tool: Box<dyn Tool>, spot: Spot, is_by_keys: bool) {
        self.notice = None;
        if !matches!(self.explained, Control::Tile(_)) {
            self.explained = Control::Tool(self.tool);
        }
        tool.press(spot, &mut self.bench);
        self.drag = Some(Drag {
            tool,
            is_by_keys,
            start: spot.cell,
            pointer: None,
        });
    }

    /// Ends any drag, and keeps what it has done.
    pub(super) fn end_drag(&mut self) {
        if let Some(mut drag) = self.drag.take() {
            drag.tool.release(&mut self.bench);
        }
    }

    pub(super) fn end_drag_by_keys(&mut self) {
        if self.drag.as_ref().is_some_and(|drag| drag.is_by_keys) {
            self.end_drag();
        }
    }

    /// Ends any drag, and takes back what it has done.
    pub(super) fn cancel_drag(&mut self) {
        if let Some(mut drag) = self.drag.take() {
            drag.tool.cancel(&mut self.bench);
        }
    }

    pub(super) fn tool_key_down(&mut self) {
        if self.drag.is_some() {
            self.end_drag();
            self.notice = None;
        } else if self.corner.is_some() {
            self.stop_resizing();
        } else if self.tool != ToolKind::Hand {
            self.begin_drag_by_keys(self.tool);
        }
    }

    /// After a mere tap, a tool that needs two ends waits for a second one.
    pub(super) fn tool_key_up(&mut self) {
        let waits = |drag: &Drag| drag.tool.needs_two_ends() && drag.start == self.cursor;
        if self.drag.as_ref().is_some_and(waits) {
            self.say(Tone::Plain, "Go to the other end, and press Space.");
        } else {
            self.end_drag_by_keys();
        }
    }

    pub(super) fn erase_key_down(&mut self) {
        self.end_drag();
        match self.bench.selected_area() {
            Some(area) => self.bench.clear(area),
            None => self.begin_drag_by_keys(ToolKind::Eraser),
        }
    }

    fn begin_drag_by_keys(&mut self, kind: ToolKind) {
        self.show_cursor();
        self.begin_drag(new_tool(kind, self.cursor), self.cursor_spot(), true);
    }

    /// An arrow moves an edge of the map, the view, or else the cursor.
    pub(super) fn follow_arrow(&mut self, way: Direction) {
        if self.drag.as_ref().is_some_and(|drag| !drag.is_by_keys) {
            return;
        }
        if let Some([side, end]) = self.corner {
            self.end_drag();
            let edge = if way.is_vertical() { end } else { side };
            let lines = if way == edge { 1 } else { -1 };
            self.bench.complaint = self.bench.document.resize(edge, lines).err();
        } else if self.tool == ToolKind::Hand && self.drag.is_none() {
            self.pan_towards(way);
        } else {
            self.move_cursor(way);
        }
    }

    /// The cursor goes along, so that it is in sight when another tool is chosen.
    fn pan_towards(&mut self, way: Direction) {
        let area = self.bench.lens.room.area;
        let step = area.width.min(area.height) / PAN_DIVISOR;
        let (x, y) = way.offset();
        let bench = &mut self.bench;
        bench.lens.pan(bench.document.grid(), -x * step, -y * step);
        self.cursor = bench.spot_at(area.centre()).cell;
    }

    fn move_cursor(&mut self, way: Direction) {
        if !self.knows_keys {
            self.knows_keys = true;
            self.say(Tone::Plain, "Space draws here. F1 lists the keys.");
        }
        let next = self.cursor.step(way);
        if self.bench.document.area().contains(next) {
            self.cursor = next;
        }
        self.show_cursor();
        let spot = self.cursor_spot();
        if let Some(drag) = &mut self.drag {
            drag.tool.drag(spot, &mut self.bench);
        }
    }

    fn show_cursor(&mut self) {
        self.shows_cursor = true;
        let bench = &mut self.bench;
        bench.lens.reveal(bench.document.grid(), self.cursor);
    }
}
