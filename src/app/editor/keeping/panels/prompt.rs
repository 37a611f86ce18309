//! A question over the editor, with a key for each answer.

use std::{cell::Cell, rc::Rc, sync::Arc};

use crate::{
    app::{
        editor::keeping::work::LeftDraft,
        input::{Action, Offer, Scope},
        screens::{Screen, Signal, Transition},
        session::Session,
    },
    draw::{Panel, Theme, Tone},
    map::ExitRule,
};

/// What the user has answered.
#[derive(Clone)]
pub enum Decision {
    Cancel,
    SaveAndLeave,
    DiscardAndLeave,
    /// Leave, and keep the draft for next time.
    Leave,
    /// Make the first save, under this title.
    Name(String),
    Settings(Theme, ExitRule),
    TryAgain,
    /// Give up on a file that cannot be written, and save among the user's own levels.
    SaveAsOwn,
    /// Save over this map of another program's.
    KeepMine(Arc<[u8]>),
    TakeTheirs(Arc<[u8]>),
    TakeUp(LeftDraft),
    Discard(LeftDraft),
}

/// A question's screen leaves its answer here, and the keeper takes it on its next tick.
pub type DecisionSlot = Rc<Cell<Option<Decision>>>;

pub struct Prompt {
    /// The screen's name, for tests.
    pub name: &'static str,
    pub tone: Tone,
    pub title: &'static str,
    pub lines: Vec<String>,
    pub answers: Vec<(Offer, Decision)>,
}

pub struct PromptScreen {
    pub prompt: Prompt,
    pub decision_slot: DecisionSlot,
}

impl PromptScreen {
    fn answer(&self, pressed: Action) -> Transition {
        for ((action, _), decision) in &self.prompt.answers {
            if *action == pressed {
                self.decision_slot.set(Some(decision.clone()));
                return Transition::Pop;
            }
        }
        Transition::Stay
    }
}

impl Screen for PromptScreen {
    fn name(&self) -> &'static str {
        self.prompt.name
    }

    fn scope(&self) -> Scope {
        Scope::Prompt
    }

    fn handle(&mut self, signal: Signal, _: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(action) => self.answer(action),
            // The editor must hear of the end of anything that began before the question.
            Signal::Released(_) | Signal::FocusLost => Transition::PassDown,
            _ => Transition::Stay,
        }
    }

    fn panel(&self, session: &Session) -> Option<Panel> {
        let answers = self.prompt.answers.iter();
        let offers: Vec<Offer> = answers.map(|&(offer, _)| offer).collect();
        Some(Panel {
            tone: self.prompt.tone,
            title: self.prompt.title.into(),
            lines: self.prompt.lines.clone(),
            keys: session.keymap.labels(Scope::Prompt, &offers),
            ..Panel::default()
        })
    }
}
