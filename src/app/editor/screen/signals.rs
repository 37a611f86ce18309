//! How the editor answers the stack of screens.

use super::state::EditorScreen;
use crate::{
    app::{
        input::{Action, Gesture, Scope},
        messages::{Reply, Request},
        play::Scene,
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::{Control, Target},
};

impl EditorScreen {
    fn answer(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Clicked(target) => {
                // A finger has not hovered first. If it came to do so now, it would clear any notice.
                self.hovered = target;
                if let Some(Target::Control(control)) = target {
                    return self.run(control, session);
                }
            }
            Signal::Pressed(action) => return self.perform(action, session),
            Signal::Released(Action::UseTool) => self.tool_key_up(),
            Signal::Released(Action::Erase) => self.end_drag_by_keys(),
            Signal::FocusLost => {
                self.end_drag();
                self.has_latest_copy = false;
                // A hidden tab gets no more ticks, and may be closed without a word.
                self.keeper.update_draft(&self.bench.document, session);
            }
            _ => {}
        }
        Transition::Stay
    }

    fn perform(&mut self, action: Action, session: &mut Session) -> Transition {
        match action {
            Action::Control(control) => return self.run(control, session),
            Action::Help => return self.run(Control::Help, session),
            Action::Leave => return self.back_out(session),
            Action::Select(way) => self.follow_arrow(way),
            Action::UseTool => self.tool_key_down(),
            Action::Erase => self.erase_key_down(),
            Action::SelectAll => self.select_all(),
            Action::PreviousTile => return self.run(self.tile_after(-1), session),
            Action::NextTile => return self.run(self.tile_after(1), session),
            _ => {}
        }
        Transition::Stay
    }

    /// Gives up the drag, the selection or the resizing, or else leaves.
    fn back_out(&mut self, session: &mut Session) -> Transition {
        if self.drag.is_some() {
            self.cancel_drag();
        } else if self.bench.selection.is_some() {
            self.bench.select(None);
        } else if self.corner.is_some() {
            self.stop_resizing();
        } else {
            return self.run(Control::Leave, session);
        }
        Transition::Stay
    }
}

impl Screen for EditorScreen {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn window_title(&self) -> String {
        format!("so_long: editing {}", self.keeper.title_as_typed())
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        let transition = self.answer(signal, session);
        self.catch_up(session);
        transition
    }

    fn follow_pointer(&mut self, gesture: Gesture, session: &mut Session) {
        self.follow(gesture);
        self.catch_up(session);
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        if let Some(notice) = &mut self.notice {
            notice.ticks_left -= 1;
            if notice.ticks_left == 0 {
                self.notice = None;
            }
        }
        self.scroll_with_drag();
        if let Some(text) = self.pasted.take() {
            self.paste_text(&text);
        }
        let revision = self.bench.document.revision();
        let transition = self.keeper.tick(&mut self.bench.document, session);
        if self.drag.is_none() {
            self.keeper.watch_file(&mut self.bench.document, session);
        }
        if self.bench.document.revision() != revision {
            self.drag = None;
            self.bench.follow_new_size();
        }
        self.catch_up(session);
        transition
    }

    /// The judge asks nothing meanwhile, because a game above may need the solver.
    fn tick_covered(&mut self, session: &mut Session) -> Transition {
        // A question can come up in the middle of a drag, and its answer can replace the map.
        self.end_drag();
        self.bench.select(None);
        // A covered screen is not told when the focus is lost, so it acts as if that had happened.
        self.has_latest_copy = false;
        self.keeper.update_draft(&self.bench.document, session);
        self.keeper.tick(&mut self.bench.document, session)
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        if let Reply::Pasted(text) = reply {
            self.pasted = Some(text.clone());
        }
        self.judge.receive(reply);
        self.keeper
            .receive(reply, &mut self.bench.document, session)
    }

    fn close(mut self: Box<Self>, session: &mut Session) {
        self.end_drag();
        self.keeper.close(&self.bench.document, session);
        session.request(Request::StopSolving);
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(self)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(self)
    }
}
