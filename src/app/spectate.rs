//! A replay being watched.

use std::sync::Arc;

use super::{Output, keys::Action, output::announce, panels, stage::Stage};
use crate::{
    draw::{Panel, Theme},
    game::{Game, Playback, Script},
    map::{Direction, Map},
};

/// Speeds are counted in quarters of a tick for each frame.
const NORMAL_SPEED: u32 = 4;
const TOP_SPEED: u32 = 16 * NORMAL_SPEED;

pub(super) struct Spectate {
    pub game: Game,
    pub stage: Stage,
    playback: Playback,
    speed: u32,
    /// The quarters that have not yet made a whole tick.
    owed: u32,
    paused: bool,
    help: bool,
}

impl Spectate {
    pub fn new(map: Arc<Map>, keys: Script, title: String, theme: Theme) -> Self {
        let game = Game::new(map);
        let mut stage = Stage::new(&game, title, theme);
        stage.view.keys = panels::labels(&[
            ("↑↓", "speed"),
            ("→", "step"),
            ("Space", "pause"),
            ("F1", "keys"),
        ]);
        Self {
            game,
            stage,
            playback: Playback::new(keys),
            speed: NORMAL_SPEED,
            owed: 0,
            paused: false,
            help: false,
        }
    }

    /// Returns whether the key was used.
    pub fn press(&mut self, action: Action, out: &mut Vec<Output>) -> bool {
        match action {
            Action::Leave if self.help => self.help = false,
            Action::Help => self.help ^= true,
            Action::WholeMap => self.stage.view.whole_map ^= true,
            Action::Jump | Action::Pause => self.paused ^= true,
            Action::Walk(Direction::Right) => {
                self.paused = true;
                self.step(out);
            }
            Action::Walk(Direction::Up) | Action::Faster => {
                self.speed = (self.speed * 2).min(TOP_SPEED)
            }
            Action::Walk(Direction::Down) | Action::Slower => self.speed = (self.speed / 2).max(1),
            Action::Restart => {
                self.game = Game::new(self.game.map().clone());
                self.playback.rewind();
            }
            _ => return false,
        }
        match (self.paused, self.speed) {
            (true, _) => self
                .stage
                .say(format!("Paused at tick {}", self.game.ticks().0)),
            (false, speed) => self
                .stage
                .say(format!("Speed ×{}", speed as f32 / NORMAL_SPEED as f32)),
        }
        true
    }

    pub fn tick(&mut self, out: &mut Vec<Output>) {
        if !self.paused && !self.help {
            self.owed += if self.playback.is_done(&self.game) {
                NORMAL_SPEED
            } else {
                self.speed
            };
            (0..self.owed / NORMAL_SPEED).for_each(|_| self.step(out));
            self.owed %= NORMAL_SPEED;
        }
    }

    fn step(&mut self, out: &mut Vec<Output>) {
        let mut events = Vec::new();
        self.playback.tick(&mut self.game, &mut events);
        announce(&events, &self.game, out);
        self.stage.tick(&events, &self.game);
    }

    pub fn panel(&self) -> Option<Panel> {
        if self.help {
            Some(panels::replay_help())
        } else {
            self.playback
                .is_done(&self.game)
                .then(|| panels::replay_over(&self.game))
        }
    }
}
