//! The next few steps of the best route from where the player stands.

use crate::{
    app::{messages::Ticket, question::Question, session::Session},
    draw::HintStep,
    game::Game,
    map::{Cell, Direction},
};

const STEPS_SHOWN: usize = 8;

/// A hint from the key that asks for it until the player leaves its route.
#[derive(Default)]
pub(super) struct Hints {
    /// Whether the user has asked for a hint, and has not yet been shown one.
    is_wanted: bool,
    asked: Option<HintOrigin>,
    /// Each cell of the route, and the way on from it. It is empty until the solver answers.
    steps: Vec<HintStep>,
}

/// When and where a hint was asked for.
#[derive(Clone, Copy)]
struct HintOrigin {
    ticket: Ticket,
    cell: Cell,
    moves: u32,
}

impl Hints {
    /// Notes that the user wants a hint. It stays wanted until one has been shown.
    pub fn want(&mut self) {
        self.is_wanted = true;
    }

    /// Asks the solver for the route from here, if one is wanted and none is on its way. Call it
    /// between steps, as a step under way leaves the player's cell.
    pub fn ask_if_wanted(&mut self, game: &Game, session: &mut Session) {
        if !self.is_wanted || self.asked.is_some() {
            return;
        }
        let cell = game.player().cell();
        let ticket = session.ask(Question::Hint {
            map: game.map().clone(),
            from: cell,
            coins: game.coins().clone(),
        });
        self.asked = Some(HintOrigin {
            ticket,
            cell,
            moves: game.moves(),
        });
        self.steps.clear();
    }

    /// Whether `ticket` is that of the hint that is wanted.
    pub fn is_waiting_for(&self, ticket: Ticket) -> bool {
        self.asked.is_some_and(|origin| origin.ticket == ticket)
    }

    /// Takes the solver's route, which starts where the hint was asked for.
    pub fn accept(&mut self, route: &[Direction]) {
        let Some(HintOrigin { mut cell, .. }) = self.asked else {
            return;
        };
        for &way in route.iter().take(STEPS_SHOWN) {
            self.steps.push(HintStep::walk(cell, way));
            cell = cell.step(way);
        }
    }

    pub fn forget(&mut self) {
        *self = Self::default();
    }

    /// The steps to show now. The hint is forgotten once the player has left it or reached its end.
    pub fn steps_ahead(&mut self, game: &Game) -> &[HintStep] {
        let Some(origin) = self.asked else {
            return &[];
        };
        if self.steps.is_empty() {
            return &[];
        }
        let done = game.moves().saturating_sub(origin.moves) as usize;
        let is_on_route = self
            .steps
            .get(done)
            .is_some_and(|step| step.cell == game.player().cell());
        if !is_on_route {
            // If the player walked off before it came, it is still wanted, and is asked for again.
            self.asked = None;
            self.steps.clear();
            return &[];
        }
        self.is_wanted = false;
        until_about_turn(&self.steps[done..])
    }
}

/// The steps before the first about-turn, whose arrow would lie on the one before it.
fn until_about_turn(steps: &[HintStep]) -> &[HintStep] {
    for index in 1..steps.len() {
        if steps[index].way == steps[index - 1].way.opposite() {
            return &steps[..index];
        }
    }
    steps
}
