//! A live game: undo, redo, restart, and the record of the keys that led here.

use super::{Event, Game, Input, Outcome, Script, ScriptKey, Snapshot, TICKS_PER_SECOND};
use crate::map::Cell;

/// Idle ticks after which the rules wait again, so that a forgotten game's record stops growing.
const PATIENCE: u32 = 5 * 60 * TICKS_PER_SECOND;

/// How to get from the present to another moment. Applying one yields the way back.
#[derive(Clone, Debug)]
struct Change {
    moment: Snapshot,
    /// The coins and keys that the two moments share, and those that only the other has.
    coins_kept: usize,
    coins: Vec<Cell>,
    keys_kept: usize,
    keys: Vec<ScriptKey>,
}

#[derive(Clone, Debug)]
pub struct History {
    game: Game,
    start: Change,
    keys: Vec<ScriptKey>,
    past: Vec<Change>,
    future: Vec<Change>,
    idle: u32,
}

impl Change {
    /// The way back to the present from anything that follows it.
    fn back_to(game: &Game, keys: &[ScriptKey]) -> Self {
        Self {
            moment: game.snapshot(),
            coins_kept: game.taken().len(),
            coins: Vec::new(),
            keys_kept: keys.len(),
            keys: Vec::new(),
        }
    }
}

impl History {
    pub fn new(game: Game) -> Self {
        Self {
            start: Change::back_to(&game, &[]),
            game,
            keys: Vec::new(),
            past: Vec::new(),
            future: Vec::new(),
            idle: PATIENCE,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The keys that lead from the start to the present, without what was undone.
    pub fn keys(&self) -> Script {
        self.keys.iter().copied().collect()
    }

    /// Whether time stands still until a direction or a jump, so that a level can be read in peace.
    pub fn is_waiting(&self) -> bool {
        self.idle >= PATIENCE && self.game.player().is_settled()
    }

    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.game.is_over() || (self.is_waiting() && input == Input::NONE) {
            return;
        }
        let player = self.game.player();
        if player.is_free() {
            let key = ScriptKey::of(input, player);
            let begins = match key {
                ScriptKey::Step(direction) => player.is_settled() && self.game.can_step(direction),
                ScriptKey::Jump => true,
                ScriptKey::Wait => false,
            };
            // Even a bump sets enemies going, and can end in being caught.
            if begins || (self.is_waiting() && self.game.map().has_enemies()) {
                self.past.push(Change::back_to(&self.game, &self.keys));
                self.future.clear();
            }
            self.keys.push(key);
        }
        self.idle = if input == Input::NONE || !self.game.player().is_free() {
            self.idle + 1
        } else {
            0
        };
        self.game.tick(input, events);
    }

    /// Goes back to just before the last step or jump begun on the ground, or the last restart.
    /// Like `redo` and `restart`, returns whether there was anything to do.
    pub fn undo(&mut self) -> bool {
        let Some(change) = self.past.pop() else {
            return false;
        };
        let back = self.apply(change);
        self.future.push(back);
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(change) = self.future.pop() else {
            return false;
        };
        let back = self.apply(change);
        self.past.push(back);
        true
    }

    pub fn restart(&mut self) -> bool {
        let game = &self.game;
        let untouched = game.moves() == 0
            && game.player().is_settled()
            && game.outcome() == Outcome::Unfinished;
        if self.keys.is_empty() || (untouched && !game.map().has_enemies()) {
            return false;
        }
        let back = self.apply(self.start.clone());
        self.past.push(back);
        self.future.clear();
        true
    }

    fn apply(&mut self, change: Change) -> Change {
        let moment = self.game.snapshot();
        let coins = self
            .game
            .restore(&change.moment, change.coins_kept, &change.coins);
        let keys = self.keys.split_off(change.keys_kept);
        self.keys.extend(change.keys);
        self.idle = PATIENCE;
        Change {
            moment,
            coins,
            keys,
            ..change
        }
    }
}
