//! A live game: undo, redo, restart, and the record of the keys that led here.

use super::{
    event::Event,
    game::Game,
    input::Input,
    outcome::Outcome,
    recording::{Script, ScriptKey},
    snapshot::Snapshot,
    units::TICKS_PER_SECOND,
};

/// Idle ticks after which the rules wait again, so that a forgotten game's record stops growing.
const MAX_IDLE_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

/// A tick that undo, redo or restart can go to.
#[derive(Clone, Debug)]
struct Checkpoint {
    snapshot: Snapshot,
    /// The keys that lead to that tick are this many of the present ones, and then `other_keys`.
    shared_keys: usize,
    other_keys: Vec<ScriptKey>,
}

impl Checkpoint {
    /// The present tick, to come back to from any that follows it.
    fn here(game: &Game, keys: &[ScriptKey]) -> Self {
        Self {
            snapshot: game.snapshot(),
            shared_keys: keys.len(),
            other_keys: Vec::new(),
        }
    }
}

/// A game, with the ticks before and after the present that the player can go to.
#[derive(Clone, Debug)]
pub struct History {
    game: Game,
    start: Checkpoint,
    keys: Vec<ScriptKey>,
    /// Undo goes to the last of these.
    past: Vec<Checkpoint>,
    /// Redo goes to the last of these.
    future: Vec<Checkpoint>,
    /// The ticks since the player last did anything.
    idle_ticks: u32,
}

impl History {
    /// A history that starts at `game`, and waits for the first key.
    pub fn new(game: Game) -> Self {
        Self {
            start: Checkpoint::here(&game, &[]),
            game,
            keys: Vec::new(),
            past: Vec::new(),
            future: Vec::new(),
            idle_ticks: MAX_IDLE_TICKS,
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
        self.idle_ticks >= MAX_IDLE_TICKS && self.game.player().is_settled()
    }

    /// Plays and records one tick, unless the game is over or waiting.
    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.game.is_over() || (self.is_waiting() && input == Input::NONE) {
            return;
        }
        let reads_input = self.game.player().is_free();
        if reads_input {
            self.record(ScriptKey::of(input, self.game.player()));
        }
        if reads_input && input != Input::NONE {
            self.idle_ticks = 0;
        } else {
            self.idle_ticks += 1;
        }
        self.game.tick(input, events);
    }

    /// Notes a key that is about to be played, after a checkpoint if undo should stop before it.
    fn record(&mut self, key: ScriptKey) {
        // Even a bump sets enemies going, and can end in being caught.
        let starts_enemies = self.is_waiting() && self.game.map().has_enemies();
        if starts_enemies || self.begins_on_the_ground(key) {
            self.past.push(Checkpoint::here(&self.game, &self.keys));
            self.future.clear();
        }
        self.keys.push(key);
    }

    /// Whether `key` begins a jump, or a step that is not part of one.
    fn begins_on_the_ground(&self, key: ScriptKey) -> bool {
        match key {
            ScriptKey::Step(direction) => {
                self.game.player().is_settled() && self.game.can_step(direction)
            }
            ScriptKey::Jump => true,
            ScriptKey::Wait => false,
        }
    }

    /// Goes back to just before the last step or jump begun on the ground, or the last restart.
    /// Returns whether there was anything to undo.
    pub fn undo(&mut self) -> bool {
        let Some(checkpoint) = self.past.pop() else {
            return false;
        };
        let way_back = self.go_to(checkpoint);
        self.future.push(way_back);
        true
    }

    /// Takes back the last undo. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let Some(checkpoint) = self.future.pop() else {
            return false;
        };
        let way_back = self.go_to(checkpoint);
        self.past.push(way_back);
        true
    }

    /// Goes to the start, in a way that can be undone. Returns whether that changed anything.
    pub fn restart(&mut self) -> bool {
        if self.is_as_at_the_start() {
            return false;
        }
        let way_back = self.go_to(self.start.clone());
        self.past.push(way_back);
        self.future.clear();
        true
    }

    /// Whether nothing has been played, or nothing that matters on a map without enemies.
    fn is_as_at_the_start(&self) -> bool {
        let game = &self.game;
        let has_not_moved = game.moves() == 0
            && game.player().is_settled()
            && game.outcome() == Outcome::Unfinished;
        self.keys.is_empty() || (has_not_moved && !game.map().has_enemies())
    }

    /// Goes to `target` and waits there. Returns the checkpoint that leads back to the tick it left.
    fn go_to(&mut self, target: Checkpoint) -> Checkpoint {
        let way_back = Checkpoint {
            snapshot: self.game.snapshot(),
            shared_keys: target.shared_keys,
            other_keys: self.keys.split_off(target.shared_keys),
        };
        self.game.restore(&target.snapshot);
        self.keys.extend(target.other_keys);
        self.idle_ticks = MAX_IDLE_TICKS;
        way_back
    }
}
