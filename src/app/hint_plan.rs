//! The beginning of a win, as the cells that it goes through and the keys that a person presses.

use serde::{Deserialize, Serialize};

use crate::{
    draw::{HintKind, HintStep},
    game::{Event, Gait, Game, Playback, Script, ScriptKey, Ticks},
};

/// A plan ends at the first rest after this many moves.
const MOVES_PLANNED: usize = 8;

/// One key of a plan. A wait of any length is a single beat.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Beat {
    pub key: ScriptKey,
    /// The game's time when the key is read.
    pub due: Ticks,
    /// The index of the first step that is still to be made then.
    pub step: usize,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct HintPlan {
    /// Each move, without the marks for waits and jumps, which follow from the beats.
    pub(super) steps: Vec<HintStep>,
    pub(super) beats: Vec<Beat>,
    /// The game's time when the last step has ended.
    pub(super) end: Ticks,
}

impl HintPlan {
    /// Plays the first moves of `keys` in `game`, and notes what the player does.
    pub(super) fn of(mut game: Game, keys: Script) -> Self {
        let mut plan = Self {
            steps: Vec::new(),
            beats: Vec::new(),
            end: game.ticks(),
        };
        let mut playback = Playback::new(keys);
        while !playback.is_done(&game) {
            if plan.steps.len() >= MOVES_PLANNED && game.player().is_settled() {
                break;
            }
            plan.note_tick(&mut playback, &mut game);
        }
        plan.end = game.ticks();
        plan
    }

    /// Plays one tick, and notes any key that it read and any move that it made.
    fn note_tick(&mut self, playback: &mut Playback, game: &mut Game) {
        let before = *game.player();
        let due = game.ticks();
        let mut events = Vec::new();
        playback.tick(game, &mut events);

        let step = game.player().step();
        match step {
            _ if events.contains(&Event::Jumped) => self.note_key(ScriptKey::Jump, due),
            Some(step) if before.is_free() => self.note_key(ScriptKey::Step(step.direction), due),
            None if before.is_settled() => self.note_key(ScriptKey::Wait, due),
            _ => {}
        }
        if let Some(step) = step
            && game.player().cell() != before.cell()
        {
            let mut shown = HintStep::walk(before.cell(), step.direction);
            if matches!(step.gait, Gait::Slide | Gait::LeapDown) {
                shown.kind = HintKind::Carried;
            }
            self.steps.push(shown);
        }
    }

    /// Adds a beat, unless it only goes on with a wait.
    fn note_key(&mut self, key: ScriptKey, due: Ticks) {
        let last_key = self.beats.last().map(|beat| beat.key);
        if key == ScriptKey::Wait && last_key == Some(ScriptKey::Wait) {
            return;
        }
        let step = self.steps.len();
        self.beats.push(Beat { key, due, step });
    }
}
