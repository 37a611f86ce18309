//! One run of the program, and the waits that end as soon as there is something to know.

use std::{
    collections::BTreeSet,
    hash::{DefaultHasher, Hash, Hasher},
    mem,
    sync::{RwLockReadGuard, RwLockWriteGuard},
};

use super::{
    fate::Fate,
    lab::{Ending, Program, Pulse, Stop, TestKey},
    output::Output,
    patience::{NO_LIMIT, Patience},
};

/// After this many different lines, nothing in a flood is taken for a new count.
const MOST_SEEN_LINES: usize = 100_000;

/// A key is let go after this many new counts, as some programs count frames even against a wall.
const MOST_FRAMES_IN_A_STEP: usize = 40;

/// A gliding player has halted when the count has stood for as long as this many answers to a key.
const QUIET_KEYS: u32 = 2;

/// A flood waits for us to read it, so it gets little time of its own on a busy machine. Until
/// there is a window, this much output is counted as a millisecond.
const BYTES_PER_MILLISECOND: usize = 1024;

/// The right to run, beside others or alone.
#[expect(dead_code, reason = "the guards work by being held")]
pub(super) enum Turn<'a> {
    Shared(RwLockReadGuard<'a, ()>),
    Alone(RwLockWriteGuard<'a, ()>),
}

pub(super) struct Session<'a> {
    pub program: Box<dyn Program + 'a>,
    pub patience: Patience,
    /// The program's own time so far, and at the moment when it first had a window.
    pub clock: u32,
    pub window_at: Option<u32>,
    has_window: bool,
    ending: Option<Ending>,
    /// What it has printed since this was last taken.
    output: Output,
    /// A hash of each line with a number that it has printed. Any other such line is a new count.
    seen_lines: BTreeSet<u64>,
    /// The time of the latest new count in `output`.
    new_count_at: Option<u32>,
    /// This is last, so that the program is gone before the next has its turn.
    _turn: Turn<'a>,
}

impl<'a> Session<'a> {
    pub fn new(program: Box<dyn Program + 'a>, patience: Patience, turn: Turn<'a>) -> Self {
        Self {
            program,
            patience,
            clock: 0,
            window_at: None,
            has_window: false,
            ending: None,
            output: Output::default(),
            seen_lines: BTreeSet::new(),
            new_count_at: None,
            _turn: turn,
        }
    }

    /// Waits for the program to accept its map or refuse it. Some open a window and then refuse,
    /// and some close their first window and open another.
    pub fn open(&mut self) -> Result<Fate, Stop> {
        let Patience {
            start,
            moment,
            idle,
            ..
        } = self.patience;
        while self.clock < start && !self.has_ended() {
            self.wait(start - self.clock, NO_LIMIT, |session| session.has_window)?;
            self.wait(moment, idle, |session| !session.has_window)?;
            if self.has_window {
                break;
            }
        }
        Ok(self.fate())
    }

    /// Holds a key until the program prints a new number, as some move only while a key is down
    /// and others only once it is up. Returns whether it did print one.
    pub fn strike(&mut self, key: TestKey) -> Result<bool, Stop> {
        let patience = self.patience;
        let has_new_count = |session: &Self| session.new_count_at.is_some();
        let enough_lines = self.seen_lines.len() + MOST_FRAMES_IN_A_STEP;
        let has_halted = |session: &Self| {
            let is_quiet = |at: u32| session.clock - at > QUIET_KEYS * patience.key;
            session.new_count_at.is_none_or(is_quiet) || session.seen_lines.len() >= enough_lines
        };
        self.program.press(key);
        self.wait(patience.key, patience.idle, has_new_count)?;
        self.wait(patience.glide, patience.idle, has_halted)?;
        self.program.release(key);
        self.wait(patience.answer, patience.idle, has_new_count)?;
        if has_new_count(self) {
            self.pause(patience.rest)?;
        }
        Ok(has_new_count(self))
    }

    /// Waits this long, or until the program ends.
    pub fn pause(&mut self, time: u32) -> Result<(), Stop> {
        self.wait(time, NO_LIMIT, |_| false)
    }

    /// Waits until `is_done`, the program's end, `limit`, or `idle_limit` of unbroken idleness.
    pub fn wait(
        &mut self,
        limit: u32,
        idle_limit: u32,
        is_done: impl Fn(&Self) -> bool,
    ) -> Result<(), Stop> {
        let deadline = self.clock.saturating_add(limit);
        let mut idle_time = 0;
        while !self.has_ended() && !is_done(self) && self.clock < deadline && idle_time < idle_limit
        {
            let pulse = self.program.watch()?;
            if pulse.is_idle {
                idle_time += pulse.own_time;
            } else {
                idle_time = 0;
            }
            self.take_in(pulse);
        }
        Ok(())
    }

    fn take_in(&mut self, pulse: Pulse) {
        self.clock += pulse.own_time;
        self.has_window = pulse.has_window;
        if self.has_window {
            self.window_at.get_or_insert(self.clock);
        }
        if self.window_at.is_none() {
            self.clock += (pulse.printed.len() / BYTES_PER_MILLISECOND) as u32;
        }
        self.ending = pulse.ending;
        if !pulse.printed.is_empty() {
            self.output.add(&pulse.printed);
            self.note_new_counts();
        }
    }

    fn note_new_counts(&mut self) {
        let lines = self.output.lines();
        let has_number = |line: &&String| line.contains(|letter: char| letter.is_ascii_digit());
        for line in lines.iter().filter(has_number) {
            let mut hasher = DefaultHasher::new();
            line.hash(&mut hasher);
            if self.seen_lines.len() < MOST_SEEN_LINES && self.seen_lines.insert(hasher.finish()) {
                self.new_count_at = Some(self.clock);
            }
        }
    }

    /// What the program has printed since this was last called.
    pub fn take_output(&mut self) -> Output {
        self.new_count_at = None;
        mem::take(&mut self.output)
    }

    pub fn has_ended(&self) -> bool {
        self.ending.is_some()
    }

    /// How things stand. Ask before taking the output, which can tell of a crash.
    pub fn fate(&self) -> Fate {
        match &self.ending {
            None if self.has_window => Fate::Open,
            None => Fate::Hung("kept running with no window".into()),
            Some(Ending::RanAway(deed)) => Fate::Hung(deed.clone()),
            Some(Ending::Signalled(signal)) => Fate::Crashed(format!("crashed ({signal})")),
            Some(Ending::Exited(status)) => match self.output.cause_of_death() {
                Some(cause) => Fate::Crashed(format!("crashed ({cause})")),
                None => Fate::Exited(*status),
            },
        }
    }
}
