//! What the editor's screen holds.

use crate::{
    app::{
        editor::{
            judge::Judge,
            keeping::{Editing, Keeper},
            tools::{Bench, Spot, Tool},
        },
        session::Session,
    },
    draw::{
        ArtId, Control, MENU_VIEWPORT, Point, Target, Tone, ToolKind, ui::layout::editor_rooms,
    },
    edit::Clip,
    game::TICKS_PER_SECOND,
    map::{Cell, Direction},
};

const NOTICE_TICKS: u32 = 6 * TICKS_PER_SECOND;

pub struct EditorScreen {
    pub(super) bench: Bench,
    pub(super) judge: Judge,
    /// The revision that the judge has last seen.
    pub(super) judged: u64,
    pub(super) keeper: Keeper,
    pub(super) art: ArtId,
    pub(super) tool: ToolKind,
    pub(super) drag: Option<Drag>,
    /// The pointer and the keys both move the cursor.
    pub(super) cursor: Cell,
    pub(super) shows_cursor: bool,
    /// Whether the user has been told how to draw with the keys.
    pub(super) knows_keys: bool,
    /// The two edges that the arrows move in place of the cursor, while they do.
    pub(super) corner: Option<[Direction; 2]>,
    /// The part of the map that was last copied.
    pub(super) clip: Option<Clip>,
    /// Whether nothing else can have reached the system's clipboard since then.
    pub(super) has_latest_copy: bool,
    /// The system's clipboard, from when the host has read it until the next tick.
    pub(super) pasted: Option<String>,
    pub(super) shows_route: bool,
    pub(super) shows_idle: bool,
    pub(super) hovered: Option<Target>,
    /// What the foot of the screen explains while nothing is pointed at.
    pub(super) explained: Control,
    pub(super) notice: Option<Notice>,
}

/// A tool that has been pressed, and not yet released.
pub(super) struct Drag {
    pub tool: Box<dyn Tool>,
    pub is_by_keys: bool,
    pub start: Cell,
    /// Where the pointer is, once it has left the cell in which it went down.
    pub pointer: Option<Point>,
}

pub(super) struct Notice {
    pub text: String,
    pub tone: Tone,
    pub ticks_left: u32,
}

impl EditorScreen {
    pub fn new(editing: Editing, session: &mut Session) -> Self {
        let keeper = Keeper::new(&editing, session);
        let document = editing.document;
        let mut judge = Judge::default();
        judge.update(&document, session);
        let mut screen = Self {
            judge,
            judged: document.revision(),
            keeper,
            art: editing.art,
            tool: ToolKind::Pencil,
            drag: None,
            cursor: Cell::new(document.width() / 2, document.height() / 2),
            shows_cursor: false,
            knows_keys: false,
            corner: None,
            clip: None,
            has_latest_copy: false,
            pasted: None,
            shows_route: true,
            shows_idle: true,
            hovered: None,
            explained: Control::Tool(ToolKind::Pencil),
            notice: None,
            bench: Bench::new(document, editor_rooms(MENU_VIEWPORT).board_room()),
        };
        if screen.judge.can_mend() {
            screen.explained = Control::Mend;
            screen.say(Tone::Good, "The spanner mends most faults.");
        }
        screen
    }

    /// Shows a line at the foot for a few seconds.
    pub(super) fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.notice = Some(Notice {
            text: text.into(),
            tone,
            ticks_left: NOTICE_TICKS,
        });
    }

    pub(super) fn cursor_spot(&self) -> Spot {
        let bench = &self.bench;
        bench.lens.spot_of(bench.document.grid(), self.cursor)
    }

    /// Brings the verdict, the cursor and the notice up to date with whatever has just happened.
    pub(super) fn catch_up(&mut self, session: &mut Session) {
        let document = &self.bench.document;
        let last = document.area().last;
        self.cursor = Cell::new(self.cursor.x.min(last.x), self.cursor.y.min(last.y));
        if self.drag.is_none() {
            self.judge.update(document, session);
            self.judged = document.revision();
        }
        if let Some(complaint) = self.bench.complaint.take() {
            self.say(Tone::Bad, complaint.to_string());
        }
        if let Some((tone, notice)) = self.keeper.take_notice() {
            self.say(tone, notice);
        }
    }
}
