//! The verdict in full, for a window that has room for only the start of it.

use crate::{
    app::{
        input::{Action, Scope},
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::{Panel, Target, Verdict},
};

/// A panel has room for this many remarks on the smallest screen.
const MOST_REMARKS: usize = 8;

pub(super) struct DetailsScreen {
    panel: Panel,
}

impl DetailsScreen {
    pub fn new(verdict: &Verdict, session: &Session) -> Self {
        let remarks = verdict.remarks.iter().take(MOST_REMARKS);
        let panel = Panel {
            tone: verdict.tone,
            title: verdict.headline.clone(),
            lines: remarks.map(|remark| remark.text.clone()).collect(),
            keys: session
                .keymap
                .labels(Scope::Editor, &[(Action::Leave, "back")]),
            ..Panel::default()
        };
        Self { panel }
    }
}

impl Screen for DetailsScreen {
    fn name(&self) -> &'static str {
        "verdict"
    }

    fn scope(&self) -> Scope {
        Scope::Editor
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            // A click on a button is followed by its action, which must not reach the editor.
            Signal::Pressed(_) | Signal::Clicked(None | Some(Target::Panel)) => Transition::Pop,
            _ => Transition::Stay,
        }
    }

    fn panel(&self, _: &Session) -> Option<Panel> {
        Some(self.panel.clone())
    }
}
