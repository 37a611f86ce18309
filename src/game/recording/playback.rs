//! Playing a script in a game.

use std::sync::Arc;

use super::{script::Script, script_key::ScriptKey};
use crate::{
    game::{event::Event, game::Game, input::Input, outcome::Outcome},
    map::Map,
};

/// Feeds a script to a game, tick by tick.
#[derive(Clone, Debug)]
pub struct Playback {
    keys: Script,
    position: PlaybackPosition,
}

/// How far a playback has got. The default is its start.
#[derive(Clone, Copy, Debug, Default)]
pub struct PlaybackPosition {
    /// The index of the run that the next key comes from.
    run: usize,
    /// How many keys of that run have been played.
    played: u32,
}

impl Playback {
    pub fn new(keys: Script) -> Self {
        Self {
            keys,
            position: PlaybackPosition::default(),
        }
    }

    pub fn position(&self) -> PlaybackPosition {
        self.position
    }

    /// Goes to a position that this playback has had. The game must be taken there too.
    pub fn go_to(&mut self, position: PlaybackPosition) {
        self.position = position;
    }

    /// The keys that have not been played yet.
    pub fn keys_left(&self) -> Script {
        let mut left = Script::default();
        let mut played = self.position.played;
        for run in &self.keys.runs()[self.position.run..] {
            left.push(run.key, run.count - played);
            played = 0;
        }
        left
    }

    /// Whether the game is over, or the keys have run out and the last step or jump has finished.
    pub fn is_done(&self, game: &Game) -> bool {
        game.is_over()
            || (self.position.run == self.keys.runs().len() && game.player().is_settled())
    }

    /// Plays one tick, or returns false if it is done. It is always inlined, because it is the
    /// whole body of each loop that plays a script.
    #[inline(always)]
    pub fn tick(&mut self, game: &mut Game, events: &mut Vec<Event>) -> bool {
        if self.is_done(game) {
            return false;
        }
        let input = self.take_input(game);
        game.tick(input, events);
        true
    }

    /// Uses up the next key if the player is ready for it. Otherwise there is no input on this tick.
    #[inline]
    fn take_input(&mut self, game: &Game) -> Input {
        if !game.player().is_free() {
            return Input::NONE;
        }
        let Some(run) = self.keys.runs().get(self.position.run) else {
            return Input::NONE;
        };
        let waits_for_the_ground = match run.key {
            ScriptKey::Step(direction) => game.terrain().waits_for_landing(direction),
            ScriptKey::Jump => !game.player().is_settled(),
            ScriptKey::Wait => false,
        };
        if waits_for_the_ground {
            return Input::NONE;
        }
        self.position.played += 1;
        if self.position.played == run.count {
            self.position.run += 1;
            self.position.played = 0;
        }
        run.key.input()
    }
}

impl Script {
    /// Plays every key, or as many as come before the game is over.
    pub fn play(&self, game: &mut Game) {
        let mut playback = Playback::new(self.clone());
        let mut events = Vec::new();
        while playback.tick(game, &mut events) {
            events.clear();
        }
    }

    /// The moves in which these keys win `map`, if they do.
    pub fn winning_moves(&self, map: &Arc<Map>) -> Option<u32> {
        let mut game = Game::new(map.clone());
        self.play(&mut game);
        (game.outcome() == Outcome::Won).then_some(game.moves())
    }
}
