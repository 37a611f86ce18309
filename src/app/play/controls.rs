//! The two ways to steer the player, by keys and by clicks, and which of them has its way.

use super::{
    steering::{Intent, Steering},
    wayfinder::Wayfinder,
};
use crate::{
    app::input::Action,
    game::{Event, Game, History, Input},
    map::Cell,
};

#[derive(Default)]
pub struct Controls {
    steering: Steering,
    wayfinder: Wayfinder,
}

/// What an action asks the player to do, if it is one that steers.
fn intent_of(action: Action) -> Option<Intent> {
    match action {
        Action::Walk(way) => Some(Intent::Walk(way)),
        Action::Jump => Some(Intent::Jump),
        Action::Wait => Some(Intent::Wait),
        _ => None,
    }
}

impl Controls {
    /// Notes a key that went down. An action that does not steer is ignored.
    pub(super) fn press(&mut self, action: Action) {
        if let Some(intent) = intent_of(action) {
            self.steering.press(intent);
        }
    }

    /// Notes a key that went down during a pause, so that walking starts as soon as play does.
    pub fn hold(&mut self, action: Action) {
        if let Action::Walk(way) = action {
            self.steering.hold(Intent::Walk(way));
        }
    }

    pub fn release(&mut self, action: Action) {
        if let Some(intent) = intent_of(action) {
            self.steering.release(intent);
        }
    }

    /// Notes the cell that the pointer is over, if any.
    pub fn hover(&mut self, cell: Option<Cell>) {
        self.wayfinder.hovered = cell;
    }

    /// Starts to walk to `cell` by the shortest way.
    pub fn walk_to(&mut self, cell: Cell) {
        self.steering.clear();
        self.wayfinder.destination = Some(cell);
    }

    /// Ends a walk that a click began. The step under way is finished.
    pub fn stop_walking(&mut self) {
        self.wayfinder.destination = None;
    }

    /// Forgets every key and any walk.
    pub(super) fn clear(&mut self) {
        self.steering.clear();
        self.stop_walking();
    }

    /// Whether steps that the user has already asked for are still to come.
    pub(super) fn has_backlog(&self) -> bool {
        self.steering.has_taps() || self.wayfinder.destination.is_some()
    }

    /// Plays one tick of `history` as the keys, or else the last click, ask.
    pub(super) fn drive(&mut self, history: &mut History, events: &mut Vec<Event>) {
        let mut intent = self.steering.next_intent(history);
        if intent.is_none() && history.is_ready() {
            intent = self.wayfinder.next_step(history.game()).map(Intent::Walk);
        }
        if intent == Some(Intent::Wait) {
            history.wait();
        }
        history.tick(intent.map_or(Input::NONE, Intent::input), events);
    }

    /// Adds to `route` the cells of the walk under way, or of the one that a click would start.
    pub(super) fn trace_route(&mut self, game: &Game, route: &mut Vec<Cell>) {
        self.wayfinder.trace(game, route);
    }
}
