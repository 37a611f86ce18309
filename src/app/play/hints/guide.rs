//! Leads the player along a hint.
//!
//! A win past enemies depends on the very tick of each key, which no person can hit. So time stands
//! still wherever the plan has a key, and runs by itself from there to the next.

use crate::{
    app::{
        hint_plan::{Beat, HintPlan},
        play::steer::{Intent, Turn},
    },
    draw::{HintKind, HintStep},
    game::{Event, Game, History, ScriptKey},
};

/// A long slide is shown no further than this many steps ahead.
const MAX_STEPS_SHOWN: usize = 32;

pub struct Guide {
    plan: HintPlan,
    /// The game's count of moves where the plan begins.
    moves_before: u32,
    beats_played: usize,
    /// Whether the user has pressed the next beat's key already, ahead of the wait under way.
    is_next_key_pressed: bool,
    has_been_left: bool,
}

impl Guide {
    /// A guide along `plan`, which begins at the present tick of `game`.
    pub fn new(plan: HintPlan, game: &Game) -> Self {
        Self {
            plan,
            moves_before: game.moves(),
            beats_played: 0,
            is_next_key_pressed: false,
            has_been_left: false,
        }
    }

    pub fn has_been_left(&self) -> bool {
        self.has_been_left
    }

    pub fn is_at_end(&self, game: &Game) -> bool {
        game.ticks() >= self.plan.end
    }

    /// The turn that the user asked for ahead of a wait, once that wait is over.
    pub fn turn_owed(&self, history: &History) -> Option<Turn> {
        if self.is_next_key_pressed && history.is_ready() {
            self.beats_ahead().first().map(turn_of)
        } else {
            None
        }
    }

    /// Plays a tick if the plan is between beats, or if `turn` is its next beat or leaves it. The
    /// key that follows a wait is as good as the key for the wait.
    pub fn play(&mut self, turn: Turn, history: &mut History, events: &mut Vec<Event>) {
        if !history.is_ready() {
            return Turn::Idle.play(history, events);
        }
        match self.beats_ahead() {
            [next, ..] if turn == turn_of(next) => {
                self.is_next_key_pressed = false;
                self.play_beat(history, events);
            }
            [next, after, ..] if next.key == ScriptKey::Wait && turn == turn_of(after) => {
                self.is_next_key_pressed = true;
                self.play_beat(history, events);
            }
            _ if self.is_meant(turn, history.game()) => {
                self.has_been_left = true;
                turn.play(history, events);
            }
            _ => {}
        }
    }

    /// Whether a turn that is not the plan's shows a wish to leave it. A bump does not, and nor
    /// does the key for a wait that is still down when the wait has ended.
    fn is_meant(&self, turn: Turn, game: &Game) -> bool {
        let last_beat = self.plan.beats[..self.beats_played].last();
        match turn {
            Turn::HoldStill | Turn::Idle => false,
            Turn::Act(Intent::Wait) => last_beat.map(turn_of) != Some(turn),
            Turn::Act(_) => !turn.is_bump(game),
        }
    }

    /// Plays the next beat, and lets time run until the one after it is due.
    fn play_beat(&mut self, history: &mut History, events: &mut Vec<Event>) {
        turn_of(&self.plan.beats[self.beats_played]).play(history, events);
        self.beats_played += 1;
        let next_beat = self.beats_ahead().first();
        history.run_until(next_beat.map_or(self.plan.end, |beat| beat.due));
    }

    fn beats_ahead(&self) -> &[Beat] {
        &self.plan.beats[self.beats_played..]
    }

    /// The steps still to make in `game`, marked with the waits and jumps that are still to come.
    pub fn steps_ahead(&self, game: &Game) -> Vec<HintStep> {
        let done = (game.moves() - self.moves_before) as usize;
        let rest = self.plan.steps.iter().skip(done);
        let mut steps: Vec<HintStep> = rest.take(MAX_STEPS_SHOWN).copied().collect();
        for beat in self.beats_ahead() {
            let Some(step) = steps.get_mut(beat.step - done) else {
                break;
            };
            match beat.key {
                // A wait that follows a jump is marked only once the jump has been made.
                ScriptKey::Wait if step.kind == HintKind::Jump => {}
                ScriptKey::Wait => step.waits_first = true,
                ScriptKey::Jump => step.kind = HintKind::Jump,
                ScriptKey::Step(_) => {}
            }
        }
        cut_at_about_turn(&mut steps);
        steps
    }
}

/// The turn that plays a beat's key.
fn turn_of(beat: &Beat) -> Turn {
    Turn::Act(match beat.key {
        ScriptKey::Step(way) => Intent::Walk(way),
        ScriptKey::Jump => Intent::Jump,
        ScriptKey::Wait => Intent::Wait,
    })
}

/// Drops the steps from the first about-turn on, whose arrow would lie on the one before it.
fn cut_at_about_turn(steps: &mut Vec<HintStep>) {
    let is_about_turn = |pair: &[HintStep]| pair[1].way == pair[0].way.opposite();
    if let Some(index) = steps.windows(2).position(is_about_turn) {
        steps.truncate(index + 1);
    }
}
