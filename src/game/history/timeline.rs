//! A live game's whole undo history, as keys.

use super::history::History;
use crate::game::{
    game::Game,
    input::Input,
    recording::{Script, ScriptKey},
};

/// Keys, unlike snapshots, mean the same to every later release.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Timeline {
    /// The keys of each try from the start, oldest first. A restart lies between each two.
    pub runs: Vec<Script>,
    /// The present lies in this run, after this many of its keys. Redo leads on through the rest.
    pub present_run: usize,
    pub present_key: usize,
}

impl History {
    /// All that undo and redo can reach, and where the present lies in it.
    pub fn timeline(&self) -> Timeline {
        let mut copy = self.clone();
        while copy.undo() {}
        let mut runs = Vec::new();
        let mut present_run = 0;
        while let Some(next) = copy.future.last() {
            if next.is_across_restart {
                runs.push(copy.keys());
            }
            copy.redo();
            if copy.past.len() == self.past.len() {
                present_run = runs.len();
            }
        }
        runs.push(copy.keys());
        let present_key = match self.future.last() {
            // Any bumps and waits since the last undo are no part of the run that redo goes on with.
            Some(next) if !next.is_across_restart => next.shared_keys as usize,
            _ => self.keys.len(),
        };
        Timeline {
            runs,
            present_run,
            present_key,
        }
    }

    /// Plays a timeline from the start of `game`, and waits at its present. A step or a jump that
    /// was under way there is finished first.
    pub fn from_timeline(game: Game, timeline: &Timeline) -> Self {
        let mut history = Self::new(game);
        let mut undos_at_present = usize::MAX;
        for (index, run) in timeline.runs.iter().enumerate() {
            if index > 0 {
                history.begin_new_run();
            }
            let mut keys = run.iter();
            if index == timeline.present_run {
                history.play_again(keys.by_ref().take(timeline.present_key));
                history.stop_time();
                undos_at_present = history.past.len();
            }
            history.play_again(keys);
        }
        while history.past.len() > undos_at_present {
            history.undo();
        }
        history
    }

    /// Plays keys that were recorded, each on the tick that reads it, until the player has settled.
    fn play_again(&mut self, keys: impl Iterator<Item = ScriptKey>) {
        let mut events = Vec::new();
        for key in keys {
            while !self.game().is_over() && !self.game().player().is_free() {
                self.tick(Input::NONE, &mut events);
            }
            if key == ScriptKey::Wait {
                self.wait();
            }
            self.tick(key.input(), &mut events);
            events.clear();
        }
        while !self.game().is_over() && !self.game().player().is_settled() {
            self.tick(Input::NONE, &mut events);
        }
    }
}
