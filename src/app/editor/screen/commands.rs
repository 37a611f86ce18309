//! What each of the editor's buttons does.

use std::sync::Arc;

use super::{details::DetailsScreen, keys::KeysScreen, state::EditorScreen, trial::TrialScreen};
use crate::{
    app::{play::Attempt, screens::Transition, session::Session},
    draw::{Control, Framing, Point, Tone, ToolKind, brushes},
    edit::{Document, Mirror},
    map::{Direction, Tile},
};

const BOTTOM_RIGHT: [Direction; 2] = [Direction::Right, Direction::Down];
const TOP_LEFT: [Direction; 2] = [Direction::Left, Direction::Up];

impl EditorScreen {
    pub(super) fn run(&mut self, control: Control, session: &mut Session) -> Transition {
        self.end_drag();
        self.notice = None;
        if control != Control::Resize {
            self.stop_resizing();
        }
        self.explained = control;
        let bench = &mut self.bench;
        match control {
            Control::Tile(tile) => self.choose_tile(tile),
            Control::Tool(kind) => self.choose_tool(kind),
            Control::Resize => self.choose_next_corner(),
            Control::Copy => self.copy(session),
            Control::Cut => self.cut(session),
            Control::Paste => self.paste(session),
            Control::Mirror => bench.mirror(Mirror::LeftRight),
            Control::Flip => bench.mirror(Mirror::TopBottom),
            Control::Mend => self.mend(),
            Control::Undo => self.change_all(Document::undo, "There is nothing to undo."),
            Control::Redo => self.change_all(Document::redo, "There is nothing to redo."),
            Control::ZoomIn => {
                let about = self.zoom_pivot();
                self.bench.lens.zoom_in(self.bench.document.grid(), about);
            }
            Control::ZoomOut => {
                let about = self.zoom_pivot();
                self.bench.lens.zoom_out(self.bench.document.grid(), about);
            }
            Control::Fit => bench.lens.framing = Framing::Whole,
            Control::ShowRoute => self.shows_route = !self.shows_route,
            Control::ShowIdle => self.shows_idle = !self.shows_idle,
            Control::Settings => return self.keeper.show_settings(&bench.document),
            Control::Export => self.keeper.export(&bench.document, session),
            Control::Share => {
                self.has_latest_copy = false;
                self.keeper.share(&bench.document, session);
            }
            Control::Save => {
                bench.settle();
                return self.keeper.save(&bench.document, session);
            }
            Control::Leave => return self.keeper.leave(&bench.document, session),
            Control::Play => return self.play(session),
            Control::Verdict => {
                return Transition::Push(Box::new(DetailsScreen::new(self.judge.view(), session)));
            }
            Control::Help => return Transition::Push(Box::new(KeysScreen::default())),
        }
        Transition::Stay
    }

    /// A tile is chosen to draw with, so a tool that does not draw gives way to the pencil.
    fn choose_tile(&mut self, tile: Tile) {
        if !self.tool.draws() {
            self.choose_tool(ToolKind::Pencil);
        }
        self.bench.brush = tile;
        self.explained = Control::Tile(tile);
    }

    /// The tile that lies this many places further on in the palette.
    pub(super) fn tile_after(&self, places: isize) -> Control {
        let tiles: Vec<Tile> = brushes().collect();
        let index = tiles.iter().position(|&tile| tile == self.bench.brush);
        let next = (index.unwrap_or(0) + tiles.len()).wrapping_add_signed(places);
        Control::Tile(tiles[next % tiles.len()])
    }

    pub(super) fn choose_tool(&mut self, kind: ToolKind) {
        self.tool = kind;
        self.explained = Control::Tool(kind);
        if !matches!(kind, ToolKind::Select | ToolKind::Hand) {
            self.bench.select(None);
        }
    }

    fn choose_next_corner(&mut self) {
        self.bench.select(None);
        self.bench.lens.framing = Framing::Whole;
        match self.corner {
            None => self.corner = Some(BOTTOM_RIGHT),
            Some(BOTTOM_RIGHT) => self.corner = Some(TOP_LEFT),
            Some(_) => self.stop_resizing(),
        }
    }

    pub(super) fn stop_resizing(&mut self) {
        if self.corner.is_some() {
            self.corner = None;
            self.explained = Control::Tool(self.tool);
        }
    }

    pub(super) fn select_all(&mut self) {
        self.end_drag();
        self.stop_resizing();
        self.choose_tool(ToolKind::Select);
        self.bench.select(Some(self.bench.document.area()));
    }

    fn mend(&mut self) {
        self.say(Tone::Good, "Mended. Look it over: undo takes it back.");
        self.change_all(Document::mend, "There is nothing that it can mend.");
    }

    /// Makes a change that may move any edge, and which says whether it did anything.
    fn change_all(&mut self, change: fn(&mut Document) -> bool, excuse: &str) {
        self.bench.settle();
        if !change(&mut self.bench.document) {
            self.say(Tone::Plain, excuse);
        }
        self.bench.follow_new_size();
    }

    /// The cursor, if it is in sight, and otherwise the middle of the view.
    fn zoom_pivot(&self) -> Point {
        let area = self.bench.lens.room.area;
        let cursor = self.cursor_spot().point;
        if self.shows_cursor && area.contains(cursor) {
            cursor
        } else {
            area.centre()
        }
    }

    fn play(&mut self, session: &mut Session) -> Transition {
        if let Ok(map) = self.bench.document.to_map() {
            let keeper = &self.keeper;
            let mut attempt = Attempt::new(Arc::new(map), keeper.title(), keeper.theme(), session);
            attempt.stage.view.art = self.art;
            return Transition::Push(Box::new(TrialScreen::new(attempt, session)));
        }
        self.catch_up(session);
        if let Some(fault) = self.judge.view().remarks.first().cloned() {
            self.say(Tone::Bad, format!("Cannot play yet. {}", fault.text));
            if let Some(cell) = fault.cell {
                self.bench.lens.reveal(self.bench.document.grid(), cell);
            }
        }
        Transition::Stay
    }
}
