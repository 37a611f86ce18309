//! The solver and the coach on the built-in levels.

use std::{hint::black_box, sync::atomic::AtomicBool};

use so_long::{
    app::{Answer, Goal, ParWin, PlayedRun, Prospect, Question},
    game::{Game, History, Par, Script, ScriptKey, Timeline},
    map::{Direction, RuleOptions},
    solve::par,
    store::Shelf,
};

use crate::{
    common::{Dice, KnownLevel, known_levels},
    measure::{Target, Value::Seconds, row, seconds},
};

const POSITIONS_A_LEVEL: usize = 20;
const MOST_STRAY_STEPS: usize = 14;
const MOST_STRAY_WAITS: usize = 20;

static NOT_CANCELLED: AtomicBool = AtomicBool::new(false);

/// The longest time so far, and the level that took it.
#[derive(Default)]
struct Slowest {
    seconds: f64,
    level: String,
}

impl Slowest {
    fn note(&mut self, seconds: f64, level: &KnownLevel) {
        if seconds > self.seconds {
            self.seconds = seconds;
            self.level = level.name.clone();
        }
    }

    fn print(&self, job: &str, most_seconds: f64) {
        let job = format!("{job}: {}", self.level);
        let target = Target::AtMost(Seconds(most_seconds));
        row(&job, Seconds(self.seconds), None, None, target);
    }
}

pub fn run(dice: &mut Dice) {
    let shelf = Shelf::built_in(RuleOptions::default()).unwrap();
    let mut proof = Slowest::default();
    let mut advice = Slowest::default();
    for pack in 0..shelf.packs.len() {
        for level in known_levels(&shelf, pack) {
            proof.note(seconds(|| prove_par(&level)), &level);
            for _ in 0..POSITIONS_A_LEVEL {
                let history = strayed(&level, dice);
                advice.note(seconds(|| consult_coach(&level, &history)), &level);
            }
        }
    }
    proof.print("Slowest par", 1.0);
    advice.print("Slowest advice", 0.1);
}

fn prove_par(level: &KnownLevel) {
    let win = par(&level.map, &NOT_CANCELLED).unwrap();
    assert!(win.is_optimal(), "{} is not proven", level.name);
}

/// Asks what the coach asks: whether gold is open and, if it is not, whether any win is.
fn consult_coach(level: &KnownLevel, history: &History) {
    let win = ParWin {
        par: Par {
            moves: level.par,
            proven: true,
        },
        keys: level.par_keys.clone(),
    };
    for goal in [Goal::Gold, Goal::AnyWin] {
        let question = Question::Prospect(goal, PlayedRun::of(history, Some(win.clone())));
        let answer = black_box(question.answer(&NOT_CANCELLED));
        if matches!(answer, Answer::Prospect(Prospect::Open)) {
            return;
        }
    }
}

/// A game that has followed the level's replay for a while, and then wandered.
fn strayed(level: &KnownLevel, dice: &mut Dice) -> History {
    let followed = dice.below(level.par_keys.iter().count());
    let mut keys: Script = level.par_keys.iter().take(followed).collect();
    for _ in 0..dice.below(MOST_STRAY_STEPS) {
        keys.push(ScriptKey::Wait, dice.below(MOST_STRAY_WAITS) as u32);
        keys.push(ScriptKey::Step(dice.pick(&Direction::ALL)), 1);
    }
    let timeline = Timeline {
        present_run: 0,
        present_key: keys.iter().count(),
        runs: vec![keys],
    };
    History::from_timeline(Game::new(level.map.clone()), &timeline)
}
