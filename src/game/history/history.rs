//! A live game: undo, redo, restart, and the record of the keys that led here.

use super::checkpoint::Checkpoint;
use crate::{
    game::{
        event::Event,
        game::Game,
        input::Input,
        movement::STEP_TICKS,
        outcome::Outcome,
        recording::{Playback, Script, ScriptKey},
        units::{TICKS_PER_SECOND, Ticks},
    },
    map::Cell,
};

/// Idle ticks after which the rules wait again, so that a forgotten game's record stops growing.
const MAX_IDLE_TICKS: u32 = 5 * 60 * TICKS_PER_SECOND;

/// A game, with the ticks before and after the present that the player can go to.
#[derive(Clone, Debug)]
pub struct History {
    game: Game,
    start: Checkpoint,
    pub(super) keys: Vec<ScriptKey>,
    /// Undo goes to the last of these.
    pub(super) past: Vec<Checkpoint>,
    /// Redo goes to the last of these.
    pub(super) future: Vec<Checkpoint>,
    /// The ticks since the player last did anything.
    idle_ticks: u32,
    /// With the assist, time passes only while the player moves or asks to wait.
    has_assist: bool,
    /// The ticks that are left of a wait that the player asked for.
    wait_ticks_left: u64,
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
            has_assist: false,
            wait_ticks_left: 0,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The keys that lead from the start to the present, without what was undone.
    pub fn keys(&self) -> Script {
        self.keys.iter().copied().collect()
    }

    /// Turns the assist on or off. It changes nothing on a map without enemies.
    pub fn set_assist(&mut self, is_on: bool) {
        if self.has_assist && !is_on && self.is_waiting() {
            // The enemies must not set off before the player is ready.
            self.idle_ticks = MAX_IDLE_TICKS;
        }
        self.has_assist = is_on && self.game.map().has_enemies();
    }

    pub fn has_assist(&self) -> bool {
        self.has_assist
    }

    /// Whether time stands still until the player acts, so that a level can be read in peace.
    pub fn is_waiting(&self) -> bool {
        let is_idle = self.has_assist || self.idle_ticks >= MAX_IDLE_TICKS;
        is_idle && self.wait_ticks_left == 0 && self.game.player().is_settled()
    }

    /// Whether the next tick can take a new key. It cannot during a step, or a wait that was asked for.
    pub fn is_ready(&self) -> bool {
        self.wait_ticks_left == 0 && self.game.player().is_free()
    }

    /// Whether the next tick could begin a step or a jump.
    pub fn is_at_rest(&self) -> bool {
        self.is_ready() && self.game.player().is_settled()
    }

    /// Sets time going without a move, in a way that can be undone. With the assist it stops again
    /// after as long as a step takes.
    pub fn wait(&mut self) {
        if !self.is_waiting() || self.game.is_over() {
            return;
        }
        if self.game.map().has_enemies() {
            self.add_checkpoint();
        }
        self.idle_ticks = 0;
        self.wait_ticks_left = if self.has_assist {
            STEP_TICKS.into()
        } else {
            1
        };
    }

    /// Lets time run with no new key until the game has reached `tick`, and stops it there.
    pub fn run_until(&mut self, tick: Ticks) {
        self.stop_time();
        self.wait_ticks_left = tick.0.saturating_sub(self.game.ticks().0);
    }

    /// Plays and records one tick, unless the game is over or goes on waiting.
    pub fn tick(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.game.is_over() || (self.is_waiting() && !self.ends_waiting(input)) {
            return;
        }
        let reads_input = self.game.player().is_free();
        if reads_input {
            self.record(ScriptKey::of(self.game.heeded(input)));
        }
        if reads_input && input != Input::NONE {
            self.idle_ticks = 0;
        } else {
            self.idle_ticks += 1;
        }
        self.wait_ticks_left = self.wait_ticks_left.saturating_sub(1);
        self.game.tick(input, events);
    }

    /// The first cells, up to `limit`, that `keys` would enter from here. They are tried on the game
    /// itself, which is then put back, because a copy of a huge one would hold up a frame.
    pub fn foresee(&mut self, keys: Script, limit: usize) -> Vec<Cell> {
        let present = self.game.snapshot();
        let moves_before = self.game.moves();
        let mut playback = Playback::new(keys);
        let mut cells = Vec::new();
        while cells.len() < limit && !playback.is_done(&self.game) {
            playback.tick(&mut self.game, &mut Vec::new());
            if (self.game.moves() - moves_before) as usize > cells.len() {
                cells.push(self.game.player().cell());
            }
        }
        self.game.restore(&present);
        cells
    }

    /// Whether `input` sets time going. With the assist, a bump into a wall does not.
    fn ends_waiting(&self, input: Input) -> bool {
        if self.has_assist {
            self.begins_on_the_ground(ScriptKey::of(self.game.heeded(input)))
        } else {
            input != Input::NONE
        }
    }

    fn add_checkpoint(&mut self) {
        self.past.push(Checkpoint::here(&self.game, &self.keys));
        self.future.clear();
    }

    /// Notes a key that is about to be played, after a checkpoint if undo should stop before it.
    fn record(&mut self, key: ScriptKey) {
        // Even a bump sets enemies going, and can end in being caught.
        let starts_enemies = self.is_waiting() && self.game.map().has_enemies();
        if starts_enemies || self.begins_on_the_ground(key) {
            self.add_checkpoint();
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

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    /// The game's time at each tick since the last restart that undo would stop at, earliest first.
    pub fn undo_stops(&self) -> Vec<Ticks> {
        let restart = self.past.iter().rposition(|stop| stop.is_across_restart);
        let this_run = &self.past[restart.map_or(0, |index| index + 1)..];
        this_run.iter().map(|stop| stop.snapshot.ticks).collect()
    }

    /// Goes back to just before the last step or jump begun on the ground, with any leap or slide
    /// that followed from it, or to before the last restart. Returns whether there was anything to undo.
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
        self.begin_new_run();
        true
    }

    /// Goes to the start, and leaves a checkpoint for undo to come back to.
    pub(super) fn begin_new_run(&mut self) {
        let way_back = self.go_to(Checkpoint {
            is_across_restart: true,
            ..self.start.clone()
        });
        self.past.push(way_back);
        self.future.clear();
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
            other_keys: self.keys.split_off(target.shared_keys as usize).into(),
            is_across_restart: target.is_across_restart,
        };
        self.game.restore(&target.snapshot);
        self.keys.extend(target.other_keys);
        self.stop_time();
        way_back
    }

    /// Stops time, once the player has settled, until the next key.
    pub fn stop_time(&mut self) {
        self.idle_ticks = MAX_IDLE_TICKS;
        self.wait_ticks_left = 0;
    }
}
