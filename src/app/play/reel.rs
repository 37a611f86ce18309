//! A replay that can be wound on and back by whole moves.

use std::sync::Arc;

use crate::{
    game::{Event, Game, Playback, PlaybackPosition, Script, Snapshot},
    map::{Cell, Map},
};

pub struct Reel {
    game: Game,
    playback: Playback,
    /// The start, and then the end of each move that has been played.
    marks: Vec<ReelMark>,
    /// Whether the present tick is the last mark's.
    is_at_mark: bool,
}

/// A tick that the reel can go back to.
struct ReelMark {
    snapshot: Snapshot,
    position: PlaybackPosition,
}

impl Reel {
    pub fn new(map: Arc<Map>, keys: Script) -> Self {
        let mut reel = Self {
            game: Game::new(map),
            playback: Playback::new(keys),
            marks: Vec::new(),
            is_at_mark: false,
        };
        reel.add_mark();
        reel
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn is_done(&self) -> bool {
        self.playback.is_done(&self.game)
    }

    /// Plays one tick, unless the replay is done, and adds what happened to `events`.
    pub fn tick(&mut self, events: &mut Vec<Event>) {
        let has_played = self.playback.tick(&mut self.game, events);
        if !has_played {
            return;
        }
        self.is_at_mark = false;
        let has_unmarked_move = self.game.moves() as usize >= self.marks.len();
        if has_unmarked_move && self.game.player().is_free() {
            self.add_mark();
        }
    }

    /// Plays on to the end of the next move, or of the replay.
    pub fn step_forward(&mut self, events: &mut Vec<Event>) {
        self.tick(events);
        while !self.is_at_mark && !self.is_done() {
            self.tick(events);
        }
    }

    /// Goes back to the end of the last move that is wholly in the past.
    pub fn step_back(&mut self) {
        if self.is_at_mark && self.marks.len() > 1 {
            self.marks.pop();
        }
        self.go_to_last_mark();
    }

    pub fn rewind(&mut self) {
        self.marks.truncate(1);
        self.go_to_last_mark();
    }

    /// Makes `trail` the cells visited so far, given that it lacks at most the last move.
    pub fn update_trail(&self, trail: &mut Vec<Cell>) {
        trail.truncate(self.game.moves() as usize);
        trail.push(self.game.player().cell());
    }

    fn add_mark(&mut self) {
        self.marks.push(ReelMark {
            snapshot: self.game.snapshot(),
            position: self.playback.position(),
        });
        self.is_at_mark = true;
    }

    fn go_to_last_mark(&mut self) {
        let mark = self.marks.last().expect("the start is always marked");
        self.game.restore(&mark.snapshot);
        self.playback.go_to(mark.position);
        self.is_at_mark = true;
    }
}
