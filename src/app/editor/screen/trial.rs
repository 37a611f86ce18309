//! A level that is played from the editor. Nothing of the game is saved.

use crate::app::{
    input::{Action, Offer, Scope, button_action},
    messages::{Reply, Request},
    play::{Attempt, Scene},
    screens::{Screen, Signal, Transition, game_keys},
    session::Session,
};

const OFFERS_AFTER_WIN: [Offer; 2] = [(Action::Confirm, "edit"), (Action::Restart, "retry")];

pub(super) struct TrialScreen {
    attempt: Attempt,
}

impl TrialScreen {
    pub fn new(mut attempt: Attempt, session: &Session) -> Self {
        attempt.is_trial = true;
        attempt.set_offers_after_win(&OFFERS_AFTER_WIN, session);
        Self { attempt }
    }

    /// Whether the key that confirms is the coach's, which may offer a way back with it.
    fn is_coaching(&self, session: &Session) -> bool {
        let panel = self.attempt.own_panel(session).unwrap_or_default();
        let mut buttons = panel.keys.iter().filter_map(|label| label.button);
        !self.attempt.is_won()
            && buttons.any(|button| button_action(button) == Some(Action::Confirm))
    }
}

impl Screen for TrialScreen {
    fn name(&self) -> &'static str {
        "trial"
    }

    fn scope(&self) -> Scope {
        Scope::Game
    }

    fn handle(&mut self, signal: Signal, session: &mut Session) -> Transition {
        match signal {
            Signal::Pressed(Action::Edit) => Transition::Pop,
            Signal::Pressed(Action::Confirm) if !self.is_coaching(session) => Transition::Pop,
            _ => game_keys::handle(&mut self.attempt, signal, session),
        }
    }

    fn handle_covered(&mut self, signal: Signal, _: &mut Session) -> Transition {
        game_keys::handle_covered(&mut self.attempt, signal)
    }

    fn tick(&mut self, session: &mut Session) -> Transition {
        self.attempt.tick(session);
        self.attempt.ask_for_par(session);
        Transition::Stay
    }

    fn receive(&mut self, reply: &Reply, session: &mut Session) -> Transition {
        self.attempt.receive(reply, session);
        Transition::Stay
    }

    fn close(self: Box<Self>, session: &mut Session) {
        session.request(Request::StopSolving);
    }

    fn scene(&self) -> Option<&dyn Scene> {
        Some(&self.attempt)
    }

    fn scene_mut(&mut self) -> Option<&mut dyn Scene> {
        Some(&mut self.attempt)
    }
}
