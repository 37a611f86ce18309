//! The running game. It takes key events and ticks, and gives frames, lines and sound cues, so
//! whole play-throughs can be tested with no display. Knows no window library or command line.

mod campaign;
mod endless;
mod hints;
mod job;
mod keys;
mod levels;
mod output;
mod panels;
mod play;
mod saver;
mod screening;
mod single;
mod sound;
mod spectate;
mod stage;
mod steering;

use std::sync::Arc;

pub use endless::endless_map;
pub use keys::{Key, KeyEvent};
pub use levels::{LEVELS, Level};
pub use output::Output;
pub use sound::{Cue, SAMPLE_RATE};

use self::{
    keys::{Action, Repeater},
    play::Play,
};
use crate::{
    draw::{Canvas, Size},
    game::{Game, Script},
    map::Map,
    store::{Bests, Destination, StoreError, Watcher},
};
pub use crate::{game::TICKS_PER_SECOND, map::Direction};

/// What a window can be opened for.
trait Mode {
    fn title(&self) -> String;
    fn size(&self) -> Size;
    fn press(&mut self, key: Key, action: Action, out: &mut Vec<Output>);
    fn tick(&mut self, out: &mut Vec<Output>);
    fn draw(&self, canvas: &mut Canvas, size: Size);
    fn is_done(&self) -> bool;

    /// The game that the keys are steering, if any.
    fn play(&mut self) -> Option<&mut Play> {
        None
    }

    fn finish(&mut self) -> Result<(), StoreError> {
        Ok(())
    }
}

pub struct App {
    mode: Box<dyn Mode>,
    down: Vec<Key>,
    repeater: Repeater,
    out: Vec<Output>,
    pub muted: bool,
}

impl App {
    fn new(mode: impl Mode + 'static) -> Self {
        Self {
            mode: Box::new(mode),
            down: Vec::new(),
            repeater: Repeater::default(),
            out: Vec::new(),
            muted: false,
        }
    }

    pub fn single(
        map: Map,
        name: String,
        bests: Bests,
        record: Option<Destination>,
        watcher: Option<Watcher>,
    ) -> Self {
        Self::new(single::Single::new(map, name, bests, record, watcher))
    }

    /// The built-in levels, and then the endless run with this seed.
    pub fn campaign(bests: Bests, seed: u64) -> Self {
        Self::new(campaign::Campaign::new(bests, seed))
    }

    pub fn replay(map: Arc<Map>, keys: Script, name: String) -> Self {
        Self::new(screening::Screening::new(map, keys, name))
    }

    pub fn title(&self) -> String {
        self.mode.title()
    }

    /// The window that it would like.
    pub fn size(&self) -> Size {
        self.mode.size()
    }

    pub fn handle(&mut self, event: KeyEvent) {
        match event {
            // The system's auto-repeat.
            KeyEvent::Down(key) if self.down.contains(&key) => {}
            KeyEvent::Down(key) => {
                self.down.push(key);
                self.repeater.hold(key);
                self.press(key);
            }
            KeyEvent::Up(key) => {
                self.down.retain(|&down| down != key);
                self.repeater.release(key);
                self.mode
                    .play()
                    .into_iter()
                    .for_each(|play| play.release(key));
            }
            KeyEvent::FocusLost => {
                std::mem::take(&mut self.down)
                    .into_iter()
                    .for_each(|key| self.handle(KeyEvent::Up(key)));
                self.mode.play().into_iter().for_each(Play::lose_focus);
            }
        }
    }

    fn press(&mut self, key: Key) {
        match key.action() {
            Some(Action::Mute) => {
                self.muted ^= true;
                let notice = if self.muted { "Sound off" } else { "Sound on" };
                self.mode
                    .play()
                    .into_iter()
                    .for_each(|play| play.stage.say(notice));
            }
            Some(action) => self.mode.press(key, action, &mut self.out),
            None => {}
        }
    }

    pub fn tick(&mut self) {
        if let Some(key) = self.repeater.tick() {
            match key.action() {
                Some(Action::Undo | Action::Redo) => self.press(key),
                // In a game, walking has its own idea of a held key.
                Some(Action::Walk(_)) if self.mode.play().is_none() => self.press(key),
                _ => {}
            }
        }
        self.mode.tick(&mut self.out);
    }

    pub fn draw(&self, canvas: &mut Canvas, size: Size) {
        self.mode.draw(canvas, size);
    }

    /// What has come up since the last call.
    pub fn outputs(&mut self) -> impl Iterator<Item = Output> {
        self.out
            .drain(..)
            .filter(|output| !(self.muted && matches!(output, Output::Sound(_))))
    }

    /// The game that is being played, if any.
    pub fn game(&mut self) -> Option<&Game> {
        self.mode.play().map(|play| play.game())
    }

    pub fn is_done(&self) -> bool {
        self.mode.is_done()
    }

    /// Saves the recording, if there is one. Call it however the game ended.
    pub fn finish(mut self) -> Result<(), StoreError> {
        self.mode.finish()
    }
}
