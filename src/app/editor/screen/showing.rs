//! How the editor fills the window.

use super::{state::EditorScreen, words};
use crate::{
    app::{
        input::{Action, Scope},
        play::Scene,
        session::Session,
    },
    draw::{
        ButtonStates, Canvas, Control, EditorView, Explanation, KeyLabel, Panel, Point, Size,
        Target, Tone, Viewport,
        ui::{self, layout::editor_rooms},
    },
    edit::Document,
    map::Direction,
};

impl EditorScreen {
    fn view(&self, session: &Session) -> EditorView<'_> {
        let bench = &self.bench;
        let shows_cursor = self.shows_cursor && self.corner.is_none();
        let would_change = bench.document.tile_at(self.cursor) != Some(bench.brush);
        let is_carrying = self.tool.draws() && self.drag.is_none() && would_change;
        EditorView {
            title: self.keeper.title(),
            status: self.keeper.status(),
            theme: self.keeper.theme(),
            art: self.art,
            grid: bench.document.grid(),
            framing: bench.lens.framing,
            verdict: self.judge.view(),
            // The marks of an earlier map would lie in the wrong places during a drag.
            shows_marks: self.judged == bench.document.revision(),
            explanation: self.explanation(session),
            buttons: self.button_states(),
            cursor: shows_cursor.then_some(self.cursor),
            cursor_tile: words::name_of(bench.document.tile_at(self.cursor)),
            carried: is_carrying.then_some(bench.brush),
            selection: bench.selected_area().map(|area| (area.first, area.last)),
            lit_edges: self.lit_edges(),
            hovered_key: self.hovered.and_then(Target::button),
        }
    }

    fn explanation(&self, session: &Session) -> Explanation {
        if let Some(notice) = &self.notice {
            return Explanation {
                label: KeyLabel::new("", ""),
                text: notice.text.clone(),
                tone: notice.tone,
            };
        }
        let (control, (name, text)) = match self.hovered {
            Some(Target::Control(control)) => (control, words::describe(control)),
            Some(Target::Handle(_)) => (Control::Resize, words::HANDLE),
            _ => (self.explained, words::describe(self.explained)),
        };
        let action = match control {
            Control::Help => Action::Help,
            Control::Leave => Action::Leave,
            _ => Action::Control(control),
        };
        Explanation {
            label: KeyLabel::new(session.keymap.key_name(Scope::Editor, action), name),
            text: session.keymap.fill_in(text),
            tone: Tone::Plain,
        }
    }

    fn button_states(&self) -> ButtonStates {
        let bench = &self.bench;
        let chosen = [
            (Control::Tile(bench.brush), true),
            (Control::Tool(self.tool), self.corner.is_none()),
            (Control::Resize, self.corner.is_some()),
        ];
        let dimmed = [
            (Control::Undo, !bench.document.can_undo()),
            (Control::Redo, !bench.document.can_redo()),
            (Control::Copy, bench.selection.is_none()),
            (Control::Cut, bench.selection.is_none()),
            (Control::Mend, !self.judge.can_mend()),
        ];
        let if_so = |(control, is_so): (Control, bool)| is_so.then_some(control);
        ButtonStates {
            shows_route: self.shows_route,
            shows_idle: self.shows_idle,
            chosen: chosen.into_iter().filter_map(if_so).collect(),
            dimmed: dimmed.into_iter().filter_map(if_so).collect(),
            hovered: match self.hovered {
                Some(Target::Control(control)) => Some(control),
                _ => None,
            },
        }
    }

    fn lit_edges(&self) -> Vec<Direction> {
        match self.hovered {
            Some(Target::Handle(edge)) => vec![edge],
            _ => self.corner.into_iter().flatten().collect(),
        }
    }
}

impl Scene for EditorScreen {
    fn editor_view(&self, session: &Session) -> Option<EditorView<'_>> {
        Some(self.view(session))
    }

    fn notice(&self) -> Option<&str> {
        Some(&self.notice.as_ref()?.text)
    }

    fn draw(&self, canvas: &mut Canvas, size: Size, overlay: Option<Panel>, session: &Session) {
        let view = self.view(session);
        canvas.draw(size, |canvas| {
            ui::editor_screen(canvas, &view, overlay.as_ref())
        });
    }

    fn target_at(
        &self,
        point: Point,
        canvas: &Canvas,
        overlay: Option<Panel>,
        _: &Session,
    ) -> Option<Target> {
        let grid = self.bench.document.grid();
        ui::editor_target(
            canvas,
            grid,
            self.bench.lens.framing,
            overlay.as_ref(),
            point,
        )
    }

    /// What a drag began on stays lit, and nothing that it passes over lights up.
    fn hover(&mut self, target: Option<Target>, _: &Session) {
        if self.drag.is_some() || target == self.hovered {
            return;
        }
        self.hovered = target;
        if matches!(target, Some(Target::Control(_))) {
            self.notice = None;
        }
    }

    fn fit(&mut self, viewport: Viewport) {
        self.bench.lens.room = editor_rooms(viewport).board_room();
    }

    fn refresh(&mut self, _: &Session) {
        self.judge.resume();
    }

    fn document(&self) -> Option<&Document> {
        Some(&self.bench.document)
    }
}
