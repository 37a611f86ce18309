//! Saves each win that is a best, and complains only once if it cannot.

use super::{Output, play::Play};
use crate::{game::Event, store::Bests};

pub(super) struct Saver {
    bests: Bests,
    complained: bool,
}

impl Saver {
    pub fn new(bests: Bests) -> Self {
        Self {
            bests,
            complained: false,
        }
    }

    /// Call after each tick. It saves at the moment of the win, as the process may end at any time.
    pub fn tick(&mut self, play: &mut Play, out: &mut Vec<Output>) {
        if !play.just(Event::Won) {
            return;
        }
        match self
            .bests
            .offer(play.game().map(), play.history.keys(), play.game().moves())
        {
            Ok(before) => play.best_before = before,
            Err(_) if self.complained => {}
            Err(error) => {
                self.complained = true;
                play.stage
                    .say("Your best cannot be saved. The terminal says why.");
                out.push(Output::Warning(format!("cannot save your best: {error}")));
            }
        }
    }
}
