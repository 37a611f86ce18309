//! The two ways to steer the player, by keys and by clicks, and which of them has its way.

use super::{
    intent::{Intent, Turn},
    leap_aid::LeapAid,
    pointing::{ClickMove, Pointing},
    steering::Steering,
};
use crate::{
    app::input::Action,
    game::{Game, History},
    map::Cell,
};

#[derive(Default)]
pub struct Controls {
    steering: Steering,
    leap_aid: LeapAid,
    pointing: Pointing,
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
    pub fn press(&mut self, action: Action) {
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
        self.pointing.hovered = cell;
    }

    /// Starts for `cell`: by a step or a leap into the terrain beside the player, or else by a walk.
    pub fn walk_to(&mut self, cell: Cell) {
        self.steering.clear();
        self.pointing.click(cell);
    }

    /// Why the last click led nowhere, if it did. It is given only once.
    pub fn take_complaint(&mut self) -> Option<String> {
        self.pointing.complaint.take()
    }

    /// Ends a walk that a click began. The step under way is finished.
    pub fn stop_walking(&mut self) {
        self.pointing.stop();
    }

    /// Forgets every key and any walk.
    pub fn clear(&mut self) {
        self.steering.clear();
        self.leap_aid = LeapAid::default();
        self.stop_walking();
    }

    /// Whether steps that the user has already asked for are still to come.
    pub fn has_backlog(&self) -> bool {
        self.steering.has_taps()
            || self.pointing.has_destination()
            || self.leap_aid.is_holding_a_step()
    }

    /// What to make of the next tick of `history`. Call it once a tick.
    pub fn next_turn(&mut self, history: &History) -> Turn {
        let turn = if history.is_ready() {
            self.choose(history.game())
        } else {
            Turn::Idle
        };
        self.steering.end_tick(history.game());
        turn
    }

    /// What the keys, or else the last click, ask of a tick on which `game` reads input.
    fn choose(&mut self, game: &Game) -> Turn {
        let by_keys = self.leap_aid.next_turn(&mut self.steering, game);
        if by_keys != Turn::Idle {
            return by_keys;
        }
        match self.pointing.next_move(game) {
            Some(ClickMove::Step(way)) => Turn::Act(Intent::Walk(way)),
            Some(ClickMove::Leap(way)) => self.leap_aid.leap(way),
            None => Turn::Idle,
        }
    }

    /// Adds to `route` the cells of the walk under way, or those that a click would enter.
    pub fn trace_route(&mut self, history: &mut History, route: &mut Vec<Cell>) {
        self.pointing.trace(history, route);
    }
}
