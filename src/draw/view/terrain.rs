//! The terrain's own movement, which trails a few ticks behind the rules.

use super::gates::{GateMotion, GatesView};
use crate::{
    game::{Gait, Game, PushedCrate},
    map::Cell,
};

/// A step takes longer than either of these, so there is never more than one of each at a time.
const CRUMBLING_TICKS: u32 = 15;
const SINKING_TICKS: u32 = 7;

/// Something that is dropping into a pit.
#[derive(Clone, Copy)]
pub(crate) struct Fall {
    pub cell: Cell,
    age: u32,
    ticks: u32,
}

impl Fall {
    fn new(cell: Cell, ticks: u32) -> Self {
        let age = 0;
        Self { cell, age, ticks }
    }

    /// The fall one tick later, unless it has ended.
    fn next(self) -> Option<Self> {
        let age = self.age + 1;
        (age < self.ticks).then_some(Self { age, ..self })
    }

    /// As much of `whole` as has passed of the fall. It is always less than `whole`.
    pub fn share_of(self, whole: u32) -> u32 {
        whole * self.age / self.ticks
    }
}

#[derive(Default)]
pub(crate) struct TerrainEffects {
    crumbling: Option<Fall>,
    sinking: Option<Fall>,
    gates: GateMotion,
    /// The gait of the step that was under way after the last tick, and after the one before.
    gait: Option<Gait>,
    gait_before: Option<Gait>,
}

impl TerrainEffects {
    /// Moves everything on by a tick. Returns the pit in which a crate has just come to rest.
    pub(super) fn tick(&mut self, game: &Game) -> Option<Cell> {
        self.gates.tick(game);
        self.gait_before = self.gait;
        self.gait = game.player().step().map(|step| step.gait);
        self.crumbling = self.crumbling.and_then(Fall::next);

        let fall = self.sinking?;
        let pushed = PushedCrate::ahead_of(game.player());
        // The rules fill the pit while the crate is still gliding towards it.
        if pushed.is_none_or(|pushed| pushed.cell != fall.cell) {
            self.sinking = fall.next();
        }
        self.sinking.is_none().then_some(fall.cell)
    }

    pub(super) fn start_crumbling(&mut self, crack: Cell) {
        self.crumbling = Some(Fall::new(crack, CRUMBLING_TICKS));
    }

    pub(super) fn start_sinking(&mut self, pit: Cell) {
        self.sinking = Some(Fall::new(pit, SINKING_TICKS));
    }

    /// The pieces of the crack that has just broken.
    pub fn crumbling(&self) -> Option<Fall> {
        self.crumbling
    }

    /// The crate that is filling a pit.
    pub fn sinking(&self) -> Option<Fall> {
        self.sinking
    }

    /// The gates as they are to be drawn with `game`.
    pub fn gates(&self, game: &Game) -> GatesView<'_> {
        self.gates.showing(game)
    }

    /// The gait to show the player in. It outlasts a step by a tick, as no step is under way on
    /// the tick between two pushes, and the pose would flicker.
    pub fn gait(&self, game: &Game) -> Option<Gait> {
        match game.player().step() {
            Some(step) => Some(step.gait),
            None => self.gait_before,
        }
    }
}
